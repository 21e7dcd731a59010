#pragma once

#include "core/study/study_definition.h"
#include "ui/session/session.h"

#include <QListWidget>

namespace catscope {

/// Assigns each concept a category and a color, and lists the categories of a document. The categories are the study's
/// concept sets or, without any, the semantic types.
class LinkLegend : public QListWidget {
    Q_OBJECT
public:
    /// The index of a concept set, a TypeId, or noId for neither.
    using Category = TypeId;

    explicit LinkLegend(Session &session);

    Category getCategory(const QString &cui);
    /// Whether the user has highlighted another category.
    bool isDimmed(Category category) const { return m_highlightedCategory.value_or(category) != category; }
    void clearHighlight() { m_highlightedCategory.reset(); }
    void showCounts(const std::map<Category, int> &countsByCategory);

signals:
    /// The categories, their colors or the highlight have changed.
    void changed();

protected:
    void changeEvent(QEvent *event) override;

private:
    void resetCategories();
    QString getCategoryName(Category category) const;

    Session &m_session;
    StudyDefinition m_study;
    QHash<QString, Category> m_categoryByCui;
    std::map<Category, int> m_shownCounts;
    std::optional<Category> m_highlightedCategory;
};

} // namespace catscope
