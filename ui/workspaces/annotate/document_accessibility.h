#pragma once

namespace catscope {

/// Exposes a DocumentView to screen readers as a document in which each span is a link.
void installDocumentAccessibility();

} // namespace catscope
