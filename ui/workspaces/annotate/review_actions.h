#pragma once

#include "ui/workspaces/annotate/meta_annotation_model.h"
#include "ui/workspaces/annotate/navigation_actions.h"

namespace catscope {

class FileCommands;

/// The review operations on the current document, as QActions with shortcuts.
class ReviewActions : public QObject {
    Q_OBJECT
public:
    ReviewActions(Session &session, DocumentViewModel &document, MetaAnnotationModel &metaAnnotations,
                  NavigationActions &navigationActions, FileCommands &fileCommands, QWidget *window);

    /// The actions bound to keys 1 to 5.
    const QList<QAction *> &getVerdictActions() const { return m_verdictActions; }
    QAction *getAddLinkAction() const { return m_addLinkAction; }
    QAction *getFinishAction() const { return m_finishAction; }
    /// The enabled actions on the selected link or text, and those on the whole document, for context menus.
    QList<QAction *> getSelectionActions() const;
    QList<QAction *> getDocumentActions() const;
    /// In menu order; a null entry is a separator.
    const QList<QAction *> &getAllActions() const { return m_allActions; }

    /// Returns the key that cycles through the values of a meta-annotation task, or an empty string if `taskIndex` is 7
    /// or more.
    static QString getTaskShortcut(qsizetype taskIndex);
    /// On an open annotation this only changes the value that is shown, which the verdict then confirms. A verdict
    /// moves the selection, so a key that follows one must not decide on the next annotation.
    void setMetaAnnotation(const QString &taskName, const QString &value);
    void linkToConcept(const QString &cui);
    void setBoundaries(Span span);

private:
    enum class Precondition : std::uint8_t { Document, Annotation, Decision, TextSelection };
    QAction *addReviewAction(Precondition precondition, const QString &objectName, const QString &text,
                             const QList<QKeySequence> &shortcuts, const std::function<void()> &handler,
                             const QString &iconName = {});
    void addVerdictActions();
    void addEditActions();
    void addBulkActions();
    bool isSatisfied(Precondition precondition) const;
    void updateActionStates();
    /// Runs `handler` if `precondition` is satisfied. Decisions must be persisted, so this first prompts for a project
    /// file if there is none.
    void runWithProject(Precondition precondition, const std::function<void()> &handler);
    bool commitChange(const std::function<ChangeSet(const DocumentReview &)> &change);

    /// For edits that also accept an open annotation.
    ReviewAnnotation confirmValuesIfOpen(const ReviewAnnotation &annotation) const;
    void applyVerdict(Verdict verdict);
    void pickConcept();
    void applyVerdictToRemaining(Verdict verdict);
    void moveBoundaryByWord(bool isStart, int direction);
    void cycleTaskValue(qsizetype taskIndex);
    void editComment();
    void createRelation();
    void applyToOtherOccurrences();
    void toggleDocumentFinished();

    Session &m_session;
    DocumentViewModel &m_document;
    MetaAnnotationModel &m_metaAnnotations;
    NavigationActions &m_navigationActions;
    FileCommands &m_fileCommands;
    QWidget *m_window;
    QList<QAction *> m_allActions;
    QList<QAction *> m_verdictActions;
    QList<QAction *> m_taskActions;
    QHash<QAction *, Precondition> m_preconditions;
    QAction *m_addLinkAction = nullptr;
    QAction *m_finishAction = nullptr;
    std::optional<Span> m_relationSourceSpan;
};

} // namespace catscope
