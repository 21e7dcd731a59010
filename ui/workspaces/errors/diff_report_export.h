#pragma once

#include "ui/session/session.h"

namespace catscope {

/// Asks for a path that is none of `inputPaths`, and writes the result of `createReport` to it. That function runs on a
/// worker thread.
void exportJsonReport(Session &session, QWidget *parent, const QString &defaultFileName, const QStringList &inputPaths,
                      const std::function<QJsonObject()> &createReport);

} // namespace catscope
