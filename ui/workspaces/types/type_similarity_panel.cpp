#include "ui/workspaces/types/type_similarity_panel.h"

#include "ui/model_widgets/concept_text.h"
#include "ui/widgets/widgets.h"

namespace catscope {
namespace {

struct TypeSimilarities {
    std::vector<ConfusableTypePair> pairs;
    std::vector<TypeId> plottedTypes;
    Plot::Heatmap heatmap;
};

std::vector<TypeId> selectMostConfusableTypes(std::span<const ConfusableTypePair> pairs)
{
    constexpr std::size_t maxTypeCount = 14;
    std::set<TypeId> types;
    for (std::size_t i = 0; i < pairs.size() && types.size() < maxTypeCount; ++i)
        types.insert({pairs[i].first, pairs[i].second});
    return {types.begin(), types.end()};
}

std::vector<double> computeSimilarityMatrix(const Model &model, std::span<const TypeId> types)
{
    std::vector<double> values;
    for (const TypeId rowType : types) {
        for (const TypeId columnType : types)
            values.push_back(computeTypeSimilarity(model, rowType, columnType));
    }
    return values;
}

TypeSimilarities computeTypeSimilarities(const Model &model, bool plotsAllTypes, const Progress &progress)
{
    constexpr std::size_t maxTypeCount = 300;
    std::vector<TypeId> types = getTypesSortedByName(model);
    std::erase_if(types,
                  [&](TypeId type) { return model.getTraining(model.getTypes()[type].entryId).windowMask == 0; });
    types.resize(std::min(types.size(), maxTypeCount));
    TypeSimilarities result{rankConfusableTypes(model, types, progress), {}, {Tr::tr("Similarity"), {}, {}, {}}};
    if (!plotsAllTypes || result.pairs.empty())
        types = selectMostConfusableTypes(result.pairs);
    for (const std::size_t index : orderByClusters(computeSimilarityMatrix(model, types), types.size())) {
        result.plottedTypes.push_back(types[index]);
        result.heatmap.longNames.append(toQString(model.getTypes()[types[index]].name));
    }
    result.heatmap.rowLabels = result.heatmap.columnLabels = result.heatmap.longNames;
    result.heatmap.values = computeSimilarityMatrix(model, result.plottedTypes);
    return result;
}

} // namespace

TypeSimilarityPanel::TypeSimilarityPanel(Session &session)
    : m_pairTable(new Table("confusableTypes", tr("Most confusable pairs of types"),
                            {{tr("Confusable type")},
                             {tr("With")},
                             {tr("Similarity"), 8, true},
                             {tr("Shared names"), 8, true, tr("Names that have a candidate of each type")}})),
      m_job(session.jobRunner, this)
{
    m_plot->setAxisLabels(tr("Type"), tr("Other type"));
    m_plot->setEmptyText(tr("Derive type vectors to compare them."));
    m_allTypesBox->setObjectName("showAllTypes");
    m_pairTable->enableSorting();
    m_pairTable->setMaxVisibleRows(5);
    setContentLayout(this, createVBox({ExpandingWidget{m_plot}, m_allTypesBox, m_pairTable}));
    connect(m_allTypesBox, &QCheckBox::toggled, this, [this] { loadSimilarities(m_model); });
    connect(m_plot, &Plot::pointClicked, this, [this](int cellIndex) {
        if (!m_plottedTypes.empty())
            emit typeSelected(m_plottedTypes[std::size_t(cellIndex) % m_plottedTypes.size()]);
    });
    connect(m_pairTable, &Table::rowActivated, this,
            [this](int row) { emit typeSelected(m_pairs[std::size_t(row)].first); });
}

void TypeSimilarityPanel::loadSimilarities(const ModelPtr &model)
{
    m_model = model;
    if (!model)
        return;
    const auto task = [model, plotsAllTypes = m_allTypesBox->isChecked()](const Progress &progress) {
        return computeTypeSimilarities(*model, plotsAllTypes, progress);
    };
    m_job.start({}, task, [this, model](TypeSimilarities result) {
        m_pairs = std::move(result.pairs);
        m_plottedTypes = std::move(result.plottedTypes);
        m_plot->setHeatmap(std::move(result.heatmap));
        m_pairTable->setRows(m_pairs.size(), [this, model](int row, int column) {
            const ConfusableTypePair &pair = m_pairs[std::size_t(row)];
            const std::array cells{Cell(toQString(model->getTypes()[pair.first].name)),
                                   Cell(toQString(model->getTypes()[pair.second].name)),
                                   Cell::fromDecimal(pair.similarity, 3), Cell::fromCount(pair.sharedNameCount)};
            return cells.at(std::size_t(column));
        });
    });
}

} // namespace catscope
