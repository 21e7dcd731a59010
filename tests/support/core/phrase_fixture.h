#pragma once

#include "core/project/phrase_rules.h"
#include "core/project/schema.h"
#include "tests/support/core/project_fixture.h"

namespace catscope::test {

/// An in-memory project whose documents have the ids 1, 2, ... and the suggestions of the test model's own linker.
struct PhraseFixture {
    explicit PhraseFixture(const QStringList &texts) { addDocuments(texts); }

    void addDocuments(const QStringList &texts)
    {
        for (const QString &text : texts)
            importDocument(*project, u"note %1"_s.arg(++documentCount), text.toStdString());
        SuggestionGenerator(getTestModel(), {}).refreshAll(*project, [](const auto &) {});
    }

    /// Returns the first occurrence of `phrase`.
    DocumentLocation findPhrase(DocumentId id, const QString &phrase) const
    {
        const auto start = int(toQString(project->loadText(id)).indexOf(phrase));
        return {id, {start, start + int(phrase.size())}};
    }

    /// Returns "text=CUI" for each suggestion and positive decision.
    QStringList listLinks(DocumentId id) const
    {
        const std::string text = project->loadText(id);
        QStringList links;
        for (const ReviewAnnotation &link :
             mergeAnnotations(project->loadDecisions(id), project->loadSuggestions(id))) {
            if (!isRejected(link.verdict))
                links.append(toQString(OffsetMap(text).slice(link.span)) + '=' + link.cui);
        }
        return links;
    }

    void lockDocument(DocumentId id) const
    {
        Edit::run(*project, "Locked", {}, [id](Edit &edit) {
            edit.putRow(StoredRow(getProjectTables().sampleMembers, {{"document", id}, {"locked", 1}}));
        });
    }

    std::unique_ptr<Project> project = Project::createInMemory();
    int documentCount = 0;
};

} // namespace catscope::test
