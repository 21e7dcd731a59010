#pragma once

#include "core/evaluation/document_scoring.h"
#include "ui/widgets/table.h"

namespace catscope {

/// Shows the concept's name, with the CUI in the tooltip; a dash if `cui` is empty.
Cell createConceptCell(const Model &model, const QString &cui);
QString getLinkChangeLabel(LinkChangeKind kind);
Cell createLinkChangeCell(LinkChangeKind kind);

} // namespace catscope
