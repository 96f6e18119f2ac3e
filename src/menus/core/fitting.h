// Text that keeps to its place in any language. What is too long is set smaller, on two lines or in narrower
// letters, and only then cut short.
#pragma once

#include "menus/core/ui.h"

// In the middle of the rectangle's height, on two lines if it must and they fit. These return the width.
int widget_label(Ui *ui, Rect rect, TextStyle style, const char *text);
// The same for a message, all in its own colour if it has one.
int widget_message(Ui *ui, Rect rect, TextStyle style, Message message);
// A label that would rather take two lines than be set smaller.
int widget_caption(Ui *ui, Rect rect, TextStyle style, const char *text);
// A message on one line that is at most `width` wide, placed as canvas_text would place it.
int widget_line(Ui *ui, Point at, int width, TextStyle style, Message message);
// Two such lines at the ends of a row. If both do not fit, they share it by their lengths.
void widget_pair(Ui *ui, Point left, int width, TextStyle first_style, Message first, TextStyle last_style,
                 Message last);
// Wrapped from the top of the rectangle, as tightly as it takes to stay there. Returns the height.
int widget_paragraph(Ui *ui, Rect rect, TextStyle style, RichText words);

// For a layout of several texts, which tries each step until it fits. The first few are a size smaller each,
// and the rest are narrower.
enum { SHRINKING_STEPS = 3, TIGHTEST = 6 };
TextStyle tightened(TextStyle style, int steps);

// Turns the widths that some columns need into those that they get: equal if that suits them all, and
// otherwise by need.
void fitting_share(int *widths, int count, int total);
