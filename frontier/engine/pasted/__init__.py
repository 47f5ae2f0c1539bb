"""Tables as referees paste them: from a PDF, a blog, a spreadsheet or another tool's export."""
