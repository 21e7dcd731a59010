#pragma once

class QWidget;

namespace catscope {

/// Forwards focus from `container` to `target`. A focus proxy is not used because Tab would then skip all widgets
/// before `target`.
void setInitialFocus(QWidget *container, QWidget *target);

} // namespace catscope
