"""Walks each view's template as Jinja would, with types in place of values.

A macro has no types of its own, so it is checked anew for each set of types that it is called with.
"""

import inspect
from collections import ChainMap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, Literal, get_args, get_type_hints

import jinja2
from jinja2 import nodes
from markupsafe import Markup

from frontier import ui
from frontier.site.typecheck import hints
from frontier.site.typecheck.controls import Reference, check_literal
from frontier.site.typecheck.hints import Hint, HintError, Returns, either, element, members
from frontier.ui.framework.forms import Control, Field
from frontier.ui.framework.renderer import SLOTS, Renderer
from frontier.ui.framework.views import View

Scope = ChainMap[str, Hint]

_NEEDS_A_BROWSER = "frontier.ui.framework.browser"
_SAME_ITEMS = ("list", "select", "selectattr", "rejectattr", "unique", "sort", "reverse")
_FILTERS: dict[str, Hint] = {"length": int, "sum": int, "round": float}
_LOOP = {"index": int, "index0": int, "first": bool, "last": bool, "changed": Returns(bool)}


@dataclass(frozen=True, eq=False)
class Macro:
    """A macro or the body of a call block, with the names that it can see."""

    node: nodes.Macro | nodes.CallBlock
    scope: Scope
    template: str
    checked: set[object] = field(default_factory=set)


@dataclass(frozen=True, eq=False)
class Names:
    """An imported template, or a loop's `loop`."""

    names: dict[str, Hint]


def find_faults(templates: jinja2.BaseLoader) -> list[str]:
    """List what is wrong with the templates, each with its file and line."""
    for module in walk_packages(ui.__path__, f"{ui.__name__}."):
        if module.name != _NEEDS_A_BROWSER:
            import_module(module.name)
    checker = Checker(templates)
    for view in View.__subclasses__():
        if view.__module__.startswith(f"{ui.__name__}."):
            checker.check_view(view)
    unused = set(checker.jinja.list_templates(["html"])) - set(checker.trees)
    return [
        *dict.fromkeys(checker.faults),
        *(f"{name}: nothing uses it" for name in sorted(unused)),
    ]


class Checker:
    def __init__(self, templates: jinja2.BaseLoader) -> None:
        renderer = Renderer(templates)
        self.jinja = renderer.jinja
        self.faults: list[str] = []
        self.trees: dict[str, nodes.Template] = {}
        self._loader = templates
        self._globals = {name: hints.of_value(value) for name, value in renderer.globals.items()}
        self._globals |= {"do": Reference(), "range": Returns(range)}
        self._imported: dict[str, Names] = {}
        self._template = ""

    def check_view(self, view: Any) -> None:
        types = get_type_hints(view)
        variables = {each.name: types[each.name] for each in fields(view)}
        self._run(view.TEMPLATE, ChainMap({}, variables, self._globals))

    def _run(self, template: str, scope: Scope) -> None:
        with self._inside(template):
            if template not in self.trees:
                self.trees[template] = self.jinja.parse(
                    self._loader.get_source(self.jinja, template)[0], template, template
                )
                self._find_unused(self.trees[template])
            self._statements(self.trees[template].body, scope)

    @contextmanager
    def _inside(self, template: str) -> Iterator[None]:
        outer, self._template = self._template, template
        yield
        self._template = outer

    def _fault(self, node: nodes.Node, problem: object) -> None:
        self.faults.append(f"{self._template}, line {node.lineno}: {problem}")

    def _find_unused(self, tree: nodes.Template) -> None:
        """Report names that are never read.

        A name that is set and never read is most likely a misspelt slot.
        """
        read = {name.name for name in tree.find_all(nodes.Name) if name.ctx == "load"}
        for name in tree.find_all(nodes.Name):
            if name.ctx == "store" and name.name not in (*read, *SLOTS, "_"):
                self._fault(name, f"“{name.name}” is never used")
        for statement in tree.find_all(nodes.FromImport):
            for unused in set(statement.names) - read:
                self._fault(statement, f"“{unused}” is never used")

    # Statements

    def _statements(self, body: list[nodes.Node], scope: Scope) -> None:
        for node in body:
            try:
                self._statement(node, scope)
            except HintError as error:
                self._fault(node, error)

    def _statement(self, node: nodes.Node, scope: Scope) -> None:
        match node:
            case nodes.Output():
                self._output(node, scope)
            case nodes.If():
                self._type(node.test, scope)
                self._statements([*node.body, *node.elif_, *node.else_], scope)
            case nodes.For():
                inner = scope.new_child({"loop": Names(_LOOP)})
                self._bind(node.target, element(self._type(node.iter, scope)), inner)
                self._type(node.test, inner)
                self._statements([*node.body, *node.else_], inner)
            case nodes.Assign():
                self._bind(node.target, self._type(node.node, scope), scope)
            case nodes.AssignBlock():
                self._statements(node.body, scope.new_child())
                self._bind(node.target, Markup, scope)
            case nodes.Macro():
                scope[node.name] = Macro(node, scope, self._template)
            case nodes.CallBlock():
                self._call(node.call, scope, caller=Macro(node, scope, self._template))
            case nodes.Import(template=nodes.Const(value=template)):
                scope[node.target] = self._import(template)
            case nodes.FromImport(template=nodes.Const(value=template)):
                for name in map(str, node.names):
                    scope[name] = self._attribute(self._import(template), name)
            case nodes.Include(template=nodes.Const(value=template)):
                self._run(template, scope.new_child())
            case _:
                raise HintError(f"this {type(node).__name__} can't be checked")

    def _output(self, node: nodes.Output, scope: Scope) -> None:
        """Check the expressions in a stretch of markup.

        A handler in a field's tag gets the field's text too, or a file's size and content.
        """
        markup = ""
        for child in node.nodes:
            if isinstance(child, nodes.TemplateData):
                markup += child.data
                continue
            tag = markup.rpartition("<")[2]
            added = tag.startswith(("input", "select", "textarea")) + ('type="file"' in tag)
            try:
                if isinstance(child, nodes.Call):
                    self._call(child, scope, added=added)
                else:
                    self._type(child, scope)
            except HintError as error:
                self._fault(child, error)

    def _bind(self, target: nodes.Node, hint: Hint, scope: Scope) -> None:
        if isinstance(target, nodes.Tuple):
            for index, each in enumerate(target.items):
                self._bind(each, hints.item(hint, _literal(index)), scope)
        elif isinstance(target, nodes.Name):
            scope[target.name] = either([hint, scope.maps[0].get(target.name)])

    def _import(self, template: str) -> Names:
        if template not in self._imported:
            self._imported[template] = Names({})
            self._run(template, ChainMap(self._imported[template].names, self._globals))
        return self._imported[template]

    # Expressions

    def _type(self, node: nodes.Node | None, scope: Scope) -> Hint:
        match node:
            case None:
                return None
            case nodes.Const():
                return _literal(node.value)
            case nodes.Name():
                if node.name not in scope:
                    nearest = hints.suggestion(node.name, scope)
                    raise HintError(
                        f"“{node.name}” is not a field of the view, nor defined here{nearest}"
                    )
                return scope[node.name]
            case nodes.Getattr():
                return self._attribute(self._type(node.node, scope), node.attr)
            case nodes.Getitem():
                value, index = self._type(node.node, scope), self._type(node.arg, scope)
                return value if isinstance(node.arg, nodes.Slice) else hints.item(value, index)
            case nodes.Call():
                return self._call(node, scope)
            case nodes.Filter():
                return self._filter(node, scope)
            case nodes.Compare():
                self._compare(node, scope)
                return bool
        parts = [self._type(child, scope) for child in node.iter_child_nodes()]
        match node:
            case nodes.Tuple():
                return tuple[tuple(parts)]  # type: ignore[misc]
            case nodes.List():
                return list[either(parts)]  # type: ignore[misc]
            case nodes.Dict():
                return dict[str, either(parts)]  # type: ignore[misc]
            case nodes.CondExpr() | nodes.Pair():
                return either(parts[1:])
            case nodes.Test() | nodes.Not():
                return bool
            case nodes.Concat():
                return str
            case nodes.Mod() | nodes.Neg():
                return either(map(_widened, members(parts[0])))
            case nodes.And() | nodes.Or():
                return either(parts)
        return either(map(_widened, members(either(parts))))

    def _attribute(self, hint: Hint, name: str) -> Hint:
        if isinstance(hint, Reference):
            return hint.step(name)
        if not isinstance(hint, Names):
            return hints.attribute(hint, name)
        if name not in hint.names:
            raise HintError(f"there is no “{name}” in it")
        return hint.names[name]

    def _compare(self, node: nodes.Compare, scope: Scope) -> None:
        left = self._type(node.expr, scope)
        for operand in node.ops:
            right = self._type(operand.expr, scope)
            listed = operand.op in ("in", "notin") and isinstance(operand.expr, nodes.Tuple)
            if isinstance(operand.expr, nodes.Const) or listed:
                check_literal(element(right) if listed else right, left)

    def _filter(self, node: nodes.Filter, scope: Scope) -> Hint:
        value = self._type(node.node, scope)
        for argument in (*node.args, *(keyword.value for keyword in node.kwargs)):
            self._type(argument, scope)
        if node.name not in self.jinja.filters:
            raise HintError(f"there is no filter “{node.name}”")
        paths = [keyword.value for keyword in node.kwargs if keyword.key == "attribute"]
        reached = None
        for path in paths or node.args[:1] * node.name.endswith("attr"):
            reached = element(value)
            for step in path.as_const().split("."):
                reached = hints.attribute(reached, step)
        if node.name == "map":
            return list[reached if paths else str]  # type: ignore[misc]
        if node.name in ("first", "last", "min", "max"):
            return element(value)
        if node.name in _SAME_ITEMS:
            return list[element(value)]  # type: ignore[misc]
        return _FILTERS.get(node.name, str)

    def _call(
        self, node: nodes.Call, scope: Scope, *, caller: Macro | None = None, added: int = 0
    ) -> Hint:
        if node.dyn_args or node.dyn_kwargs:
            raise HintError("a call with * can't be checked")
        arguments = [self._type(argument, scope) for argument in node.args]
        keywords = {keyword.key: self._type(keyword.value, scope) for keyword in node.kwargs}
        results = []
        for callee in members(self._type(node.node, scope)):
            if isinstance(callee, Reference):
                if keywords:
                    raise HintError(f"{callee.name} takes its arguments by position, not by name")
                callee.check_call(arguments, added=added)
            elif isinstance(callee, Macro):
                self._expand(callee, arguments, keywords, caller)
            results.append(_result_of(callee, arguments, keywords))
        return either(results)

    def _expand(
        self, macro: Macro, arguments: list[Hint], keywords: dict[str, Hint], caller: Macro | None
    ) -> None:
        names = [parameter.name for parameter in macro.node.args]
        given = dict(zip(names, arguments, strict=False)) | keywords
        defaults = dict(zip(names[::-1], macro.node.defaults[::-1], strict=False))
        if len(arguments) > len(names) or not set(names) - set(defaults) <= set(given) <= set(
            names
        ):
            raise HintError(f"that macro takes: {', '.join(names) or 'nothing'}")
        if (key := (caller, *given.items())) in macro.checked:
            return
        macro.checked.add(key)
        scope = macro.scope.new_child(given)
        if isinstance(macro.node, nodes.Macro):
            scope["caller"] = caller
        for name in set(names) - set(given):
            scope[name] = self._type(defaults[name], scope)
        with self._inside(macro.template):
            self._statements(macro.node.body, scope)


def _result_of(callee: Hint, arguments: list[Hint], keywords: dict[str, Hint]) -> Hint:
    if isinstance(callee, Reference | Macro):
        return Markup
    if not isinstance(callee, Returns):
        raise HintError(f"{hints.named(callee)} can't be called")
    if callee.function is Control:
        if any(hints.class_of(member) is not Field for member in members(arguments[0])):
            raise HintError(f"a control needs a field of a form, not {hints.named(arguments[0])}")
        return either(Control[get_args(each)[0]] for each in members(arguments[0]))  # type: ignore[misc]
    if callee.function and not inspect.isbuiltin(callee.function):
        try:
            inspect.signature(callee.function).bind(*[None] * callee.bound, *arguments, **keywords)
        except TypeError as error:
            raise HintError(f"{callee.function.__name__}: {error}") from None
    return callee.result


def _literal(value: object) -> Hint:
    return None if value is None else Literal[value]


def _widened(hint: Hint) -> Hint:
    """Arithmetic on a literal gives some other value of its class."""
    return hints.class_of(hint) if hints.origin_of(hint) is Literal else hint
