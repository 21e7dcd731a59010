#pragma once

#include "tests/support/core/test.h"

namespace catscope::test {

/// Returns a document whose mention of `symptom` in `pattern`, at %1, has the confirmed `value` for `task`.
inline Document makeLabeledDocument(const QString &pattern, const QString &symptom, const QString &task,
                                    const QString &value)
{
    static const QMap<QString, QString> cuis{{"gout", "EX025"}, {"fever", "EX033"}, {"cough", "EX037"}};
    Document document =
        makeAnnotatedDocument(pattern.arg(symptom), pattern.arg(symptom), {{symptom, cuis[symptom], Verdict::Correct}});
    document.annotations[0].metaAnnotations[task] = value;
    return document;
}

/// Returns `count` distinct documents for the task Severity, alternately Mild and Severe.
inline std::vector<Document> makeSeverityDocuments(int count)
{
    const QStringList symptoms{"gout", "fever", "cough"};
    const QStringList endings{".", " again.", " at the top of it.", " as before.", ", and more."};
    std::vector<Document> documents;
    documents.reserve(std::size_t(count));
    for (int i = 0; i < count; ++i)
        documents.push_back(makeLabeledDocument(QString("so ").repeated(i / 30) +
                                                    (i % 2 == 0 ? "mild %1" : "severe %1") + endings[i % 5],
                                                symptoms[i % 3], "Severity", i % 2 == 0 ? "Mild" : "Severe"));
    return documents;
}

} // namespace catscope::test
