"""What is drawn on a PDF's page besides its text."""

import ctypes
from bisect import bisect
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

# In points: the thickest shape that counts as a line.
THIN = 3
# And the largest that counts as a bullet.
DOT = 8


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top


class Stroke(NamedTuple):
    """A level line."""

    y: float
    left: float
    right: float


class Marks:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self.page = Box(*page.get_bbox())
        self.pictures: list[Box] = []
        # What light text can be seen against.
        self.backgrounds: list[Box] = []
        self._strokes = _strike_outs(page)
        self._dots: list[tuple[float, float]] = []
        for shape in page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_SHADING]):
            box = _bounds(shape)
            if shape.type == raw.FPDF_PAGEOBJ_IMAGE:
                self.pictures.append(box)
            width, height = box.right - box.left, box.top - box.bottom
            if 2 < width < DOT and abs(width - height) < 0.5:
                self._dots.append(((box.top + box.bottom) / 2, box.right))
            elif shape.type == raw.FPDF_PAGEOBJ_PATH and height <= THIN:
                self._strokes.append(Stroke((box.top + box.bottom) / 2, box.left, box.right))
            elif shape.type != raw.FPDF_PAGEOBJ_PATH or not is_white(shape):
                self.backgrounds.append(box)
        self._strokes.sort()
        self._dots.sort()

    def has_dot(self, area: Box) -> bool:
        """Browsers draw bullets as shapes."""
        level = self._dots[bisect(self._dots, (area.bottom,)) : bisect(self._dots, (area.top,))]
        return any(area.holds(x, y) for y, x in level)

    def strokes(self, bottom: float, top: float) -> list[Stroke]:
        return self._strokes[bisect(self._strokes, (bottom,)) : bisect(self._strokes, (top,))]


def is_white(shape: Any) -> bool:
    """Whether it is filled with white, or with nothing."""
    red, green, blue, opacity = colour = [ctypes.c_uint() for _ in range(4)]
    is_known = raw.FPDFPageObj_GetFillColor(shape, *colour)
    return bool(is_known) and (min(red.value, green.value, blue.value) >= 250 or opacity.value == 0)


def _bounds(shape: Any) -> Box:
    """On the page, also for a shape inside a group that has its own coordinates."""
    bounds = shape.get_bounds()
    while shape := shape.container:
        bounds = shape.get_matrix().on_rect(*bounds)
    return Box(*bounds)


def _strike_outs(page: pypdfium2.PdfPage) -> list[Stroke]:
    """Those that a reviewer has added as comments."""
    strokes = []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_STRIKEOUT:
            for line in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
                raw.FPDFAnnot_GetAttachmentPoints(annotation, line, corners := raw.FS_QUADPOINTSF())
                xs, ys = (corners.x1, corners.x2, corners.x3), (corners.y1, corners.y2, corners.y3)
                strokes.append(Stroke((min(ys) + max(ys)) / 2, min(xs), max(xs)))
        raw.FPDFPage_CloseAnnot(annotation)
    return strokes
