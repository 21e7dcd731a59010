#pragma once

#include "tests/support/core/test.h"

namespace catscope::test {

/// Returns a document with CRLF, an emoji, a span across a line break, no-break spaces at span boundaries, markup, and
/// nested, overlapping and adjacent spans.
inline Document makeEdgeCaseDocument()
{
    const Verdict correct = Verdict::Correct;
    return makeAnnotatedDocument(
        "a <i>/ 007",
        "First line\r\n😀 cough then chest\r\npain;\u00a0gout\u00a0and <b>fever</b> & pain < 10 "
        "days\r\nheart failure rate",
        {{"cough", "EX037", correct},
         {"chest\r\npain", "EX034", correct},
         {"\u00a0gout\u00a0", "EX025", correct},
         {"<b>fever</b> & pain < 10 days", "X1", correct},
         {"fever", "EX033", correct},
         {"heart failure", "EX017", correct},
         {"heart", "X2", correct},
         {" failure rate", "X3", correct}});
}

} // namespace catscope::test
