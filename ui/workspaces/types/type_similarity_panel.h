#pragma once

#include "core/diagnosis/type_confusability.h"
#include "ui/session/session.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/table.h"

#include <QCheckBox>

namespace catscope {

/// Shows a clustered heat map of the similarities between types, and their most confusable pairs.
class TypeSimilarityPanel : public QWidget {
    Q_OBJECT
public:
    explicit TypeSimilarityPanel(Session &session);

    void loadSimilarities(const ModelPtr &model);

signals:
    void typeSelected(catscope::TypeId type);

private:
    ModelPtr m_model;
    std::vector<TypeId> m_plottedTypes;
    std::vector<ConfusableTypePair> m_pairs;

    Plot *m_plot = new Plot("type-similarity");
    QCheckBox *m_allTypesBox = new QCheckBox(tr("Show all types, not only those of the most confusable pairs"));
    Table *m_pairTable;
    LatestJob m_job;
};

} // namespace catscope
