#pragma once

#include "core/project/project_purpose.h"
#include "ui/session/session.h"
#include "ui/widgets/widgets.h"

#include <QDialog>
#include <QRadioButton>

namespace catscope {

struct NewProjectRequest {
    QString name;
    QString path;
    QString user;
    QString packPath;
    QStringList documentPaths;
    ProjectPurpose purpose = ProjectPurpose::Improve;
};

class NewProjectDialog : public QDialog {
    Q_OBJECT
public:
    enum Source : std::uint8_t { FromFiles, FromCurrentSession };
    NewProjectDialog(const Session &session, Source source, QWidget *parent);

    NewProjectRequest getRequest() const;

private:
    QLayout *createPurposeLayout();
    void validateInput();

    QLineEdit *m_name = createLineEdit(tr("Project name"), "projectName");
    QLineEdit *m_user = createLineEdit(tr("Recorded with each decision"), "userName");
    QLineEdit *m_packPath = createLineEdit(tr("A MedCAT zip file or folder"), "projectPack");
    QLineEdit *m_documentPaths = createLineEdit(tr("A file or folder; more can be added later"), "projectNotes");
    QLineEdit *m_directory = createLineEdit(tr("Folder"), "projectDirectory");
    QRadioButton *m_improveButton = new QRadioButton(tr("&Improve the annotations"));
    QRadioButton *m_validateButton = new QRadioButton(tr("&Validate a deployed pack"));
    QLabel *m_status = createLabel({}, TextStyle::Muted, "projectStatus");
};

} // namespace catscope
