#pragma once

class QObject;

namespace catscope {

/// While `owner` exists, a key without Ctrl goes to an open menu as a mnemonic, and triggers no shortcut.
void installMenuKeyFilter(QObject *owner);

} // namespace catscope
