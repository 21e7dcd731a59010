#pragma once

#include <QColor>
#include <QIcon>

#include <optional>

namespace catscope::theme {

enum class Mode : std::uint8_t { System, Light, Dark };

/// Styles the whole application.
void applyTheme(Mode mode, std::optional<double> textScale = {});
/// Returns the mode stored in the user's settings.
Mode getSavedMode();
bool isDark();

QColor getAccentColor();
QColor getMutedColor();
QColor getBorderColor();
/// Blue and orange, which are distinguishable with all types of color blindness.
QColor getPositiveColor();
QColor getNegativeColor();
/// Returns a color for `index`. The first ten are the most distinguishable.
QColor getCategoryColor(std::size_t index);
/// Returns the WCAG contrast ratio, from 1 to 21.
double computeContrastRatio(const QColor &first, const QColor &second);
QColor applyOpacity(QColor color, double opacity);

/// Creates an icon from resources/icons, tinted with `color` or, by default, the palette's current text color.
QIcon createIcon(const QString &name, const QColor &color = {});

} // namespace catscope::theme
