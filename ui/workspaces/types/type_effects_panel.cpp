#include "ui/workspaces/types/type_effects_panel.h"

#include "ui/model_widgets/link_cells.h"
#include "ui/widgets/theme.h"

namespace catscope {
namespace {

constexpr std::size_t maxScoredMentionCount = 20000;

QString formatPercentage(qint64 count, std::size_t total)
{
    return Tr::tr("%L1%").arg(100 * double(count) / double(total), 0, 'f', 0);
}

} // namespace

TypeEffectsPanel::TypeEffectsPanel(Session &session)
    : m_session(session), m_typeTable(new Table("typeEffects", tr("Effect by type"),
                                                {{tr("Type")},
                                                 {tr("Mentions"), 7, true},
                                                 {tr("Fixed"), 5, true},
                                                 {tr("Broken"), 5, true},
                                                 {tr("Ties"), 7, true, tr("Ties at the 0.99 cap under two-step")}})),
      m_mentions(new Concordance(session, "typeEffectMentions", tr("Mentions of the type"), {{tr("Effect"), 11}}))
{
    m_plot->setAxisLabels(tr("Concept margin"), tr("Type margin"));
    m_typeTable->enableSorting();
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_typeTable, tr("By type"));
    m_tabs->addTab(m_mentions, tr("Mentions of the type"));
    QLabel *axesLabel =
        createLabel(tr("A margin is the lead of the gold concept, or else of the chosen one, over its best "
                       "rival. Types can help at the top left, and harm at the bottom right."),
                    TextStyle::Muted);
    QSplitter *splitter = createSplitter(
        {createPanel(createVBox({m_summaryLabel, ExpandingWidget{m_plot}, axesLabel}), 6), m_tabs}, {0, 210});
    splitter->setOrientation(Qt::Vertical);
    setContentLayout(this, createVBox({splitter}));

    connect(m_plot, &Plot::pointClicked, this, [this](int index) {
        if (std::size_t(index) < m_effects.size())
            m_session.navigator.showLocation(m_effects[std::size_t(index)].location);
    });
    connect(m_typeTable, &Table::currentRowChanged, this, &TypeEffectsPanel::showMentions);
    connect(m_typeTable, &Table::rowActivated, this, [this] {
        m_tabs->setCurrentWidget(m_mentions);
        m_mentions->setFocus();
    });
}

void TypeEffectsPanel::clearEffects()
{
    m_job.cancel();
    m_effects.clear();
    m_summaries.clear();
    showEffects();
}

void TypeEffectsPanel::loadEffects(const ModelPtr &model)
{
    m_plot->setEmptyText({});
    clearEffects();
    m_model = model;
    const auto task = [model](const Project &project, const Progress &progress) {
        return computeTypeWeightEffects(project, *model, maxScoredMentionCount, progress);
    };
    m_job.start(tr("Scoring mentions"), m_session.project.bindProjectConnection(task),
                [this](std::vector<TypeWeightEffect> effects) {
                    m_effects = std::move(effects);
                    m_summaries = summarizeTypeEffects(*m_model, m_effects);
                    m_plot->setEmptyText(
                        m_session.project.getSettings().isBlind ? tr("The model’s links are hidden in blind review.")
                        : hasTypeVectors(*m_model) ? tr("Add documents with ambiguous names under Annotate.")
                                                   : tr("Derive type vectors first."));
                    showEffects();
                });
}

void TypeEffectsPanel::showEffects()
{
    // Indexed by LinkChangeKind.
    std::vector<Plot::Series> series{
        {tr("Same link"), Plot::Shape::Dot, theme::applyOpacity(theme::getMutedColor(), 0.3)},
        {tr("Changed, no decision"), Plot::Shape::Ring, theme::applyOpacity(theme::getCategoryColor(4), 0.6)},
        {tr("Fixed"), Plot::Shape::Triangle, theme::getPositiveColor()},
        {tr("Broken"), Plot::Shape::Cross, theme::getNegativeColor()},
        {tr("Wrong either way"), Plot::Shape::Square, theme::getMutedColor()}};
    for (const TypeWeightEffect &effect : m_effects)
        series[std::size_t(effect.kind)].points.push_back({effect.conceptMargin, effect.typeMargin,
                                                           toQString(m_model->getDisplayName(effect.referenceConcept)),
                                                           int(&effect - m_effects.data())});
    m_plot->setSeries(series);
    showSummaryText();

    QList<QList<Cell>> rows;
    for (const TypeEffectSummary &summary : m_summaries) {
        Cell ties = Cell::createBar(double(summary.tieCount) / double(summary.effectIndices.size()));
        ties.text = formatPercentage(summary.tieCount, summary.effectIndices.size());
        rows.append({summary.type == noId ? tr("No type") : toQString(m_model->getTypes()[summary.type].name),
                     Cell::fromCount(std::ssize(summary.effectIndices)), Cell::fromCount(summary.fixedCount),
                     Cell::fromCount(summary.brokenCount), ties});
    }
    m_typeTable->setRows(rows);
    m_typeTable->setCurrentRow(0);
    showMentions();
}

void TypeEffectsPanel::showSummaryText()
{
    if (m_effects.empty())
        return m_summaryLabel->clear();
    const auto countKind = [this](LinkChangeKind kind) {
        return std::ranges::count(m_effects, kind, &TypeWeightEffect::kind);
    };
    const auto formatTieShare = [this](bool TypeWeightEffect::*isTie) {
        return formatPercentage(std::ranges::count_if(m_effects, isTie), m_effects.size());
    };
    QStringList sentences{
        tr("Types change %L1 of %Ln ambiguous mention(s): %L2 fixed, %L3 broken, %L4 wrong either way, %L5 without a "
           "decision.",
           nullptr, int(m_effects.size()))
            .arg(std::ssize(m_effects) - countKind(LinkChangeKind::Unchanged))
            .arg(countKind(LinkChangeKind::Fixed))
            .arg(countKind(LinkChangeKind::Broken))
            .arg(countKind(LinkChangeKind::IncorrectEitherWay))
            .arg(countKind(LinkChangeKind::Unreviewed)),
        tr("Ties at the 0.99 cap: %1 with types, %2 without.")
            .arg(formatTieShare(&TypeWeightEffect::isTwoStepTie), formatTieShare(&TypeWeightEffect::isContextTie))};
    if (m_effects.size() == maxScoredMentionCount)
        sentences << tr("The project has more; reviewed notes were taken first.");
    m_summaryLabel->setText(sentences.join(' '));
}

void TypeEffectsPanel::showMentions()
{
    const auto row = std::size_t(m_typeTable->getCurrentRow());
    std::vector<std::size_t> indices =
        row < m_summaries.size() ? m_summaries[row].effectIndices : std::vector<std::size_t>();
    std::ranges::stable_sort(indices, std::greater(), [this](std::size_t index) {
        const LinkChangeKind kind = m_effects[index].kind;
        return std::pair(kind == LinkChangeKind::Fixed || kind == LinkChangeKind::Broken, kind);
    });
    std::vector<DocumentLocation> locations;
    std::vector<LinkChangeKind> kinds;
    for (const std::size_t index : indices) {
        locations.push_back(m_effects[index].location);
        kinds.push_back(m_effects[index].kind);
    }
    m_mentions->setLocations(std::move(locations), [kinds](int mentionRow, int) {
        return createLinkChangeCell(kinds[std::size_t(mentionRow)]);
    });
}

} // namespace catscope
