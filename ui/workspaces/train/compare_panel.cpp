#include "ui/workspaces/train/compare_panel.h"

#include "core/linking/linker_registry.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/model_widgets/score_cells.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>

namespace catscope {
namespace {

QString formatComparisonScores(const ModelComparison &comparison)
{
    const PairedTest &test = comparison.pairedTest;
    QStringList parts;
    if (comparison.scoredDocumentCount == 0)
        parts << Tr::tr("To get scores, review some links in notes that neither was trained on.");
    else
        parts << (test.isBetter()  ? Tr::tr("B is better.")
                  : test.isWorse() ? Tr::tr("A is better.")
                                   : Tr::tr("Neither is clearly better."))
              << Tr::tr("Scored on the decisions in %Ln note(s).", nullptr, int(comparison.scoredDocumentCount))
              << test.formatSummary();
    if (comparison.excludedDocumentCount > 0)
        parts << Tr::tr("Excluded %Ln note(s) that A or B was trained on.", nullptr,
                        int(comparison.excludedDocumentCount));
    return parts.join(' ');
}

} // namespace

ComparePanel::ComparePanel(Session &session)
    : m_session(session), m_scores(new Table("comparedScores", tr("Scores"), QList<Column>(1) + createScoreColumns())),
      m_differences(new Concordance(session, "differences", tr("Where they differ"), {{tr("A"), 18}, {tr("B"), 18}}))
{
    auto *selectorLayout = new QGridLayout;
    for (int side = 0; side < 2; ++side) {
        const QString name = side == 0 ? tr("A") : tr("B");
        selectorLayout->addWidget(createCaption(name, TextStyle::Bold), side, 0);
        selectorLayout->addWidget(m_versionBoxes.at(side) =
                                      createComboBox(tr("Version of %1").arg(name), u"comparedVersion%1"_s.arg(side)),
                                  side, 1);
        selectorLayout->addWidget(m_linkerBoxes.at(side) = createComboBox(
                                      tr("Linker of %1").arg(name), u"comparedLinker%1"_s.arg(side), getLinkerLabels()),
                                  side, 2);
    }
    selectorLayout->addWidget(
        markPrimary(createButton(tr("Compare"), "runComparison", this, [this] { startComparison(); })), 1, 3);
    selectorLayout->setColumnStretch(1, 1);
    selectorLayout->setColumnStretch(2, 1);
    m_scores->setMaxVisibleRows(2);
    m_scores->setSelectionMode(Table::NoSelection);
    setContentLayout(this,
                     createVBox({createLabel(tr("Compare two linkers or versions"), TextStyle::Heading), selectorLayout,
                                 m_summary, m_scores, ExpandingWidget{m_differences}}),
                     14);
    setInitialFocus(this, m_linkerBoxes[1]);
    connect(&session.project, &ProjectSession::projectChanged, this, [this] { showComparison({}); });
    connect(&session.project, &ProjectSession::settingsChanged, this, [this] {
        if (m_session.project.getSettings().isBlind)
            showComparison(m_comparison);
    });
    showComparison({});
}

void ComparePanel::setVersions(const std::vector<StoredVersion> &versions)
{
    const Model &model = *m_session.model.getModel();
    for (std::size_t side = 0; side < 2; ++side) {
        QComboBox *box = m_versionBoxes.at(side);
        if (box->count() == std::ssize(versions) && box->itemData(0) == versions.front().id)
            continue;
        box->clear();
        for (const StoredVersion &version : versions)
            box->addItem(version.id.left(8) + "  " + version.summary, version.id);
        box->setCurrentIndex(box->findData(model.getVersion()));
        const LinkerOptions &options = model.getConfig().linkerOptions;
        const LinkerId alternativeLinker = options.linker == contextLinkerId ? twoStepLinkerId
                                           : isMedCatLinker(options.linker)  ? contextLinkerId
                                                                             : options.getMedCatLinker();
        m_linkerBoxes.at(side)->setCurrentIndex(getLinkerIndex(side == 0 ? options.linker : alternativeLinker));
    }
}

void ComparePanel::startComparison()
{
    const auto getSelection = [this](std::size_t side) {
        return std::pair(m_versionBoxes.at(side)->currentData().toString(),
                         getLinkers()[std::size_t(m_linkerBoxes.at(side)->currentIndex())].id);
    };
    const auto task = [pack = m_session.model.getPack(), selections = std::array{getSelection(0), getSelection(1)}](
                          const Project &project, const Progress &progress) {
        std::array<ConfiguredModel, 2> comparedModels;
        std::ranges::transform(selections, comparedModels.begin(), [&](const auto &selection) {
            const ModelPtr model = loadVersion(project, pack, selection.first);
            return ConfiguredModel{model, resolveLinkerOptions(model->getConfig(), selection.second)};
        });
        return compareOnProject(project, comparedModels, progress);
    };
    m_comparisonJob.start(tr("Comparing"), m_session.project.bindProjectConnection(task),
                          [this](ModelComparison comparison) { showComparison(std::move(comparison)); });
}

void ComparePanel::showComparison(ModelComparison comparison)
{
    m_differences->clear();
    m_comparison = std::move(comparison);
    const bool hasRun = m_comparison.models[0].model != nullptr;
    const bool isBlind = m_session.project.getSettings().isBlind;
    if (isBlind)
        m_comparison.differences.clear();
    m_summary->setText(
        (isBlind ? QString() : tr("They differ on %Ln mention(s).", nullptr, int(m_comparison.differenceCount)) + ' ') +
        formatComparisonScores(m_comparison));
    m_summary->setVisible(hasRun);

    QList<QList<Cell>> rows;
    for (std::size_t side = 0; hasRun && side < 2; ++side) {
        const ConfiguredModel &comparedModel = m_comparison.models.at(side);
        rows.append({u"%1: %2, %3"_s.arg(side == 0 ? tr("A") : tr("B"), comparedModel.model->getVersion().left(8),
                                         getLinkerName(comparedModel.options.linker))});
        rows.last() += createScoreCells(m_comparison.scores.at(side));
    }
    m_scores->setRows(rows);
    m_scores->setVisible(m_comparison.scoredDocumentCount > 0);
    m_differences->setEmptyText(isBlind  ? tr("The model’s links are hidden in blind review.")
                                : hasRun ? tr("They link every note in the same way.")
                                         : tr("Choose A and B, then Compare."));
    std::vector<DocumentLocation> locations;
    std::ranges::transform(m_comparison.differences, std::back_inserter(locations), &LinkingDifference::location);
    m_differences->setLocations(std::move(locations),
                                [this](int row, int column) { return createLinkCell(row, column); });
}

Cell ComparePanel::createLinkCell(int row, int column) const
{
    const LinkingDifference &difference = m_comparison.differences[std::size_t(row)];
    const auto side = std::size_t(column);
    const QString &cui = difference.cuis.at(side);
    Cell cell = cui.isEmpty() ? Cell::createMuted(tr("no link"))
                              : getConceptName(m_comparison.models.at(side).model.get(), cui);
    if (difference.goldCui)
        cell.icon = cui == *difference.goldCui ? theme::createIcon("correct", theme::getPositiveColor())
                                               : theme::createIcon("incorrect", theme::getNegativeColor());
    return cell;
}

} // namespace catscope
