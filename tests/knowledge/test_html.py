import pytest

from storage.files import BadFile
from tests.knowledge.files import quotable, statements

FEE = "The fee is $4 a parcel."
P = f"<p>{FEE}</p>"
OLD = "Returns are free until May."


def fee(middle):
    return f"<p>The fee is {middle} a parcel.</p>"


def page(body):
    return f"<!doctype html><html><body><main><h1>Returns</h1>{body}</main></body></html>"


CASES = {
    "cents": (fee("$4<sup>95</sup>"), "The fee is $4⁹⁵ a parcel."),
    "cents with their point": (fee("<sup>$</sup>4<sup>.95</sup>"), "The fee is $4.95 a parcel."),
    "cents by style": (
        "<style>.c{vertical-align:super}</style>" + fee("$4<span class=c>95</span>"),
        "The fee is $4⁹⁵ a parcel.",
    ),
    "footnote marks": (fee('$4<sup><a href="#n">1</a>,2</sup>'), "The fee is $4¹,² a parcel."),
    "footnote letter": (fee("$4<sup>m</sup>"), "The fee is $4ᵐ a parcel."),
    "mark after a sentence": (f"<p>{FEE}<sup>1</sup> We pay it for you.</p>", f"{FEE}¹ / We pay it for you."),
    "fraction": (fee("$4<sup>1</sup>&frasl;<sub>2</sub>"), "The fee is $4¹⁄₂ a parcel."),
    "MathML fraction": (fee("$4<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"), "The fee is $4¹⁄₂ a parcel."),
    "Unicode": (fee("$4⁹⁵ or 1½%"), "The fee is $4⁹⁵ or 1½% a parcel."),
    "ordinal": ("<p>Send it by 2<sup>nd</sup> class post.</p>", "Send it by 2nd class post."),
    "small print": (f"<p><sub>{FEE}</sub></p>", FEE),
    "cents in a cell": (
        "<table><tr><th>Service<th>Fee<tr><td>Post<td>$<b>4</b><sup>95</sup></table>",
        "Service: Post; Fee: $4⁹⁵",
    ),
    "hidden": (f"{P}<p hidden>{OLD}</p>", FEE),
    "inline style": (f'<div style="color:red; DISPLAY : none !important"><p>{OLD}</p></div>{P}', FEE),
    "invisible": (fee('$4<span style="visibility:hidden">0</span>'), FEE),
    "no size": (fee('$4<span style="font-size:0px">0</span>'), FEE),
    "off the screen": (f'{P}<p style="position:absolute;left:-9999px">{OLD}</p>', FEE),
    "stylesheet": (
        f"<style>p,a{{display:block}} #x,.off p{{display:none}}</style><div class=off><p>{OLD}</div>{P}",
        FEE,
    ),
    "overruled": (f"<style>main .a{{display:block}} .a{{display:none}}</style><p class=a>{FEE}</p>", FEE),
    "hidden in print": (
        f"<style>@media print{{p{{display:none}}}}</style><style media=print>p{{display:none}}</style>{P}",
        FEE,
    ),
    "one for each screen": (
        "<style>.wide{display:none} @media (min-width:700px){.wide{display:block} .narrow{display:none}}</style>"
        f"<p class=wide>{FEE}</p><p class=narrow>Fee: $4</p>",
        FEE,
    ),
    "a framework's classes": (f'<p class="d-none">{OLD}</p><p class="hidden md:block">{FEE}</p>', FEE),
    "template and comment": (f"<template><p>{OLD}</p></template><!-- <p>{OLD}</p> -->{P}", FEE),
    "hidden row": (
        "<table><tr><th>Service<th>Fee<tr hidden><td>Van<td>$9<tr><td>Post<td>$4</table>",
        "Service: Post; Fee: $4",
    ),
    "old answer": (f"<h2>What does it cost?</h2><p hidden>{OLD}</p>{P}", FEE),
    "old sentence after a question": (f"<p>Need a label? <span hidden>{OLD}</span>{FEE}</p>", f"Need a label? {FEE}"),
    "banner under an FAQ's title": (f"<div class=faq-title><h2>Help</h2></div><div hidden>{OLD}</div>{P}", FEE),
    "withdrawn question": (f"{P}<div class=faq-item hidden><h3>Is it free?</h3><p class=answer>{OLD}</p></div>", FEE),
    "banner with a close button": (
        f"<div id=b hidden><p>{OLD}</p><button aria-controls=b>Close</button></div>{P}",
        FEE,
    ),
    "banner after an accordion": (
        f"<div><button aria-expanded=false>Is it free?</button><div hidden>{P}</div></div><p hidden>{OLD}</p>",
        FEE,
    ),
    "hidden in an accordion": (f"<details><summary>Fees</summary><p hidden>{OLD}</p>{P}</details>", FEE),
    "accordion": (f"<button aria-controls=a>Fees</button><hr><div id=a hidden>{P}</div>", FEE),
    "accordion by script": (
        f"<style>.x{{display:none}}</style><div onclick='show(this)'>Fees</div><div class=x>{P}</div>",
        FEE,
    ),
    "accordion by question": (f"<dl><dt>Is it free?</dt><dd style='display:none'>{FEE}</dd></dl>", FEE),
    "accordion by checkbox": (
        f"<style>.x{{display:none}} :checked~.x{{display:block}}</style>"
        f"<input type=checkbox id=q><label for=q>Fees</label><div class=x>{P}</div>",
        FEE,
    ),
    "tab": (f"<div role=tabpanel hidden>{P}</div>", FEE),
    "tab by link": (f'<ul><li><a href="#fees">Fees</a></ul><hr><div id=fees style="display:none">{P}</div>', FEE),
    "tab by script": (f"<button onclick=\"show('fees')\">Fees</button><hr><div id=fees hidden>{P}</div>", FEE),
    "until found": (f"<div hidden=until-found>{P}</div>", FEE),
    "del": (fee("<del>$9</del><ins>$4</ins>"), FEE),
    "strike": (fee("<s>$12</s><strike>$9</strike>$4"), FEE),
    "line-through": (fee('<span style="text-decoration: underline line-through red">$9</span>$4'), FEE),
    "line-through by class": (
        "<style>.was{text-decoration-line:line-through}</style>" + fee("<i class=was>$9</i>$4"),
        FEE,
    ),
    "struck with Unicode": (fee("$\u03369\u0336 $4"), FEE),
    "form": (f"<form><fieldset><legend>Fees</legend>{P}<label>Order <input></label></fieldset></form>", FEE),
    "label that says something": (f"<form><label><input type=checkbox> {FEE}</label></form>", FEE),
    "custom element in a sentence": (fee("<shop-money>$4</shop-money>"), FEE),
    "custom elements as paragraphs": (f"<x-a>{FEE}</x-a><x-a>We pay it for you.</x-a>", f"{FEE} / We pay it for you."),
    "shadow root": (f"<x-a><template shadowrootmode=open>{P}</template></x-a>", FEE),
    "rare inline elements": (fee("<data><bdi><kbd>$</kbd><var>4</var></bdi></data>"), FEE),
    "button in a sentence": ("<p>Press <button>Return</button> to start.</p>", "Press Return to start."),
    "call-out": (f"<aside>{P}</aside>", FEE),
    "an article's footer": (f"<article><footer>{P}</footer></article>", FEE),
    "break in a sentence": ("<p>The fee is<br>$4 a parcel.</p>", FEE),
    "bold entries of a list": (
        "<ul><li><b>Electronics</b><li><b>Gift cards</b></ul>",
        "Returns: Electronics / Returns: Gift cards",
    ),
    "links in a list": (
        "<p>We can't take back:</p><ul><li><a href=/g>gift cards</a></ul>",
        "We can't take back: gift cards",
    ),
    "nested table": (
        "<table><tr><td>Postage is extra.<table><tr><th>Service<th>Fee<tr><td>Post<td>$4</table></table>",
        "Postage is extra. / Service: Post; Fee: $4",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_page_reads_as_it_looks(case):
    body, wanted = CASES[case]
    assert quotable(page(body), ".html") == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The fee is ~~$9~~ $4 a parcel.", FEE),
        ("The fee is <strike>$9</strike> $4 a parcel.", FEE),
        (f"{FEE}\n\n<!-- {OLD} -->\n\n<div hidden>\n\n{OLD}\n\n</div>", FEE),
        ("The fee is $4<sup>95</sup> a parcel.", "The fee is $4⁹⁵ a parcel."),
        ("The fee is $4[^fee] a parcel.\n\n[^fee]: Usually.", "The fee is $4¹ a parcel. / ¹ Usually."),
    ],
)
def test_so_does_markdown(text, wanted):
    assert quotable(text, ".md") == wanted


def test_a_page_that_is_hidden_until_it_has_loaded_is_read():
    assert quotable(f"<style>body,#app{{display:none}}</style><div id=app><main>{P}</main></div>", ".html") == FEE


def test_a_row_across_the_table_heads_the_rows_under_it():
    rows = "<tr><th>Service<th>Fee<tr><td colspan=2000000000>Europe<tr><td>Post<td>$4"
    assert statements(f"<table>{rows}</table>", ".html") == [("Europe", "Service: Post; Fee: $4")]


def test_a_cell_that_would_be_repeated_without_end_is_refused():
    rows = f"<tr><td rowspan=60000 colspan=50>{'word ' * 20_000}<td>a" + "<tr><td>b" * 5000
    with pytest.raises(BadFile, match="tables"):
        quotable(f"<table>{rows}</table>", ".html")


@pytest.mark.parametrize("tag", ["<span>", "<template>"])
def test_a_page_that_nests_without_end_is_refused(tag):
    with pytest.raises(BadFile, match="nests"):
        quotable(page(tag * 30_000), ".html")
