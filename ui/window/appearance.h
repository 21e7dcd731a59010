#pragma once

class QMenu;
class QWidget;

#include <functional>

namespace catscope {

/// Applies the stored language, text size and theme. Call it before creating any window.
void applyAppearance();

/// Adds the theme, text size and language actions to `menu`. Text size and language need a restart: `restart` is called
/// if the user confirms.
void addAppearanceActions(QMenu *menu, QWidget *window, const std::function<void()> &restart);

} // namespace catscope
