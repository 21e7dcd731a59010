#pragma once

#include "tests/support/core/test.h"

namespace catscope::test {

/// Returns `count` complete documents with distinct fingerprints. Against the test model, "tummy bug" is an unknown
/// name, "knee" is spurious, and "MS" has the meanings that the model's vectors do not suggest.
inline std::vector<Document> makeOptimizationCorpus(int count, const QString &prefix = {})
{
    std::vector<Document> documents;
    for (int i = 0; i < count; ++i) {
        const QString context = i % 2 == 0 ? u"diastolic gradient"_s : u"relapse lesions"_s;
        documents.push_back(makeAnnotatedDocument(
            QString::number(i),
            u"%1A tummy bug, gout and a sore knee. Known MS with %2%3."_s.arg(prefix, context, u" and"_s.repeated(i)),
            {{"tummy bug", "EX022", Verdict::Correct},
             {"gout", "EX025", Verdict::Correct},
             {"MS", i % 2 == 0 ? "EX001" : "EX002", Verdict::Correct}}));
    }
    return documents;
}

} // namespace catscope::test
