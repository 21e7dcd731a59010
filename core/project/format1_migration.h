#pragma once

#include "core/project/project.h"

namespace catscope {

/// Converts the project `source` of format 1, as stored by releases 0.1 and 0.2, into the empty database of `target`.
/// The undo log is converted too. If the connection of `source` tolerates damage, unreadable rows are skipped.
void migrateFormat1(const Database &source, const Project &target);

} // namespace catscope
