#pragma once

#include "ui/session/session.h"

namespace catscope {

/// Shows the export dialog, then writes the project's annotations in a background job.
void runExportCommand(Session &session, QWidget *window);

} // namespace catscope
