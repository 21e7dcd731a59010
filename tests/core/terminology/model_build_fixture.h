#pragma once

#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/terminology/model_builder.h"
#include "tests/support/core/test.h"

namespace catscope::test {

class ModelBuildFixture {
protected:
    /// "cui: preferred name; name=status ...; types; parents" for each concept.
    static QStringList formatConceptSummaries(const Model &model)
    {
        QStringList lines;
        for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
            QStringList names;
            for (const NameId name : model.getConceptNames(id))
                names.append(toQString(model.getName(name)) + '=' +
                             toQString(toStatusCode(
                                 std::ranges::find(model.getCandidates(name), id, &Candidate::conceptId)->status)));
            names.sort();
            QStringList types;
            for (const TypeId type : model.getConceptTypes(id))
                types.append(toQString(model.getTypes()[type].name));
            QStringList parents;
            for (const Hierarchy::Node parent :
                 model.getHierarchy().getParents(model.getHierarchy().find(model.getCui(id))))
                parents.append(toQString(model.getHierarchy().getId(parent)));
            if (!model.isTypeEntry(id))
                lines.append(u"%1: %2; %3; %4; %5"_s.arg(toQString(model.getCui(id)),
                                                         toQString(model.getPreferredName(id)), names.join(' '),
                                                         types.join(' '), parents.join(' ')));
        }
        return lines;
    }

    /// Joins `lines`, with relative paths and with plurals resolved whether or not a translation is loaded.
    QString formatMessages(const QStringList &lines) const
    {
        return lines.join('\n')
            .remove(m_directory.path() + '/')
            .replace(QRegularExpression(R"(\b(1 \w+)\(s\))"), R"(\1)")
            .replace("(s)", "s");
    }

    /// Builds a model, writes it as a pack and returns the model read from that pack.
    ModelPtr buildAndReload(const BuildRequest &request)
    {
        const BuildResult built = buildModel(request);
        m_summary = formatMessages(built.summary + request.readOptions.report->formatLines());
        const QString path = m_directory.filePath(u"built-%1.zip"_s.arg(++m_buildCount));
        writePack(*built.model, built.files, path);
        return readPack(path);
    }

    QString captureBuildError(const QString &name, const QByteArray &content)
    {
        return captureErrorMessage(
            [&] { buildAndReload({.terminologyPaths = {m_directory.writeFile(name, content)}}); });
    }

    TemporaryDirectory m_directory;
    int m_buildCount = 0;
    QString m_summary; ///< The summary and the import report of the last build, with relative paths.
};

} // namespace catscope::test
