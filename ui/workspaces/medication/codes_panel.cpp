#include "ui/workspaces/medication/codes_panel.h"

#include "ui/widgets/focus.h"
#include "ui/widgets/table.h"

namespace catscope {

CodesPanel::CodesPanel()
    : m_table(new Table("codes", tr("Codes"), {{tr("Code"), 18}, {tr("Name")}})),
      m_nearestTable(
          new Table("nearestCodes", tr("Nearest codes"),
                    {{tr("Nearest code"), 18},
                     {tr("Name")},
                     {tr("Similarity"), 12, true, tr("The cosine of their learned vectors, less the mean of all.")}}))
{
    m_table->forwardNavigationKeysFrom(m_searchEdit);
    m_kindComboBox->setMinimumContentsLength(12);
    connect(m_searchEdit, &QLineEdit::textChanged, this, &CodesPanel::listCodes);
    connect(m_kindComboBox, &QComboBox::currentIndexChanged, this, &CodesPanel::listCodes);
    connect(m_table, &Table::currentRowChanged, this, &CodesPanel::showNearestCodes);
    connect(m_nearestTable, &Table::rowActivated, this, [this](int row) {
        const int code = m_nearestCodes[row].first;
        m_searchEdit->clear();
        m_table->setCurrentRow(code);
    });
    QBoxLayout *columnsLayout = createHBox({ExpandingWidget{m_table}, ExpandingWidget{m_nearestTable}});
    columnsLayout->setSpacing(14);
    setContentLayout(this,
                     createVBox({createHBox({m_kindComboBox, ExpandingWidget{m_searchEdit}}),
                                 ExpandingWidget{createPanel(columnsLayout)}}),
                     10);
    setInitialFocus(this, m_searchEdit);
}

void CodesPanel::showState(const MedicationState &state)
{
    m_table->setRows({});
    m_recommender = state.recommender;
    m_table->setEmptyText(m_recommender ? tr("No code matches.")
                                        : tr("Train or open a model to see which codes it finds alike."));
    listCodes();
}

void CodesPanel::listCodes()
{
    m_table->setRows({});
    m_nearestTable->setRows({});
    m_listedCodes.clear();
    const QString query = m_searchEdit->text().trimmed();
    for (int i = 0; m_recommender && i < std::ssize(getCodes()); ++i) {
        if (getCodes()[i].id.contains(query, Qt::CaseInsensitive) ||
            getCodes()[i].name.contains(query, Qt::CaseInsensitive))
            m_listedCodes.push_back(i);
    }
    m_table->setRows(m_listedCodes.size(), [this](int row, int column) {
        const medication::Code &code = getCodes()[m_listedCodes[row]];
        return column == 0 ? code.id : code.name;
    });
    if (!m_listedCodes.empty())
        m_table->setCurrentRow(0);
}

void CodesPanel::showNearestCodes(int row)
{
    constexpr std::size_t maxNearestCodeCount = 30;
    m_nearestCodes = row < 0 ? decltype(m_nearestCodes)()
                             : m_recommender->findNearestCodes(getKind(), m_listedCodes[row], maxNearestCodeCount);
    QList<QList<Cell>> rows;
    for (const auto &[otherCode, cosine] : m_nearestCodes)
        rows.append({getCodes()[otherCode].id, getCodes()[otherCode].name, Cell::createBar(cosine, 2)});
    m_nearestTable->setRows(rows);
}

} // namespace catscope
