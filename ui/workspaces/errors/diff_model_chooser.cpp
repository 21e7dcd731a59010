#include "ui/workspaces/errors/diff_model_chooser.h"

#include "core/project/versions.h"
#include "ui/commands/history_dialog.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>
#include <QGridLayout>

#include <algorithm>

namespace catscope {

DiffModelChooser::DiffModelChooser(Session &session) : m_session(session)
{
    auto *grid = new QGridLayout;
    for (std::size_t side = 0; side < m_boxes.size(); ++side) {
        const QString name = side == 0 ? tr("A, before") : tr("B, after");
        const auto row = int(side);
        m_boxes.at(side) = createComboBox(name, u"diffModel%1"_s.arg(row));
        QPushButton *packButton =
            createButton(tr("Other pack…"), u"diffOtherPack%1"_s.arg(row), this, [this, side] { addPackChoice(side); });
        packButton->setAccessibleName(tr("Other pack for %1").arg(name));
        grid->addWidget(createCaption(name, TextStyle::Bold), row, 0);
        grid->addWidget(m_boxes.at(side), row, 1);
        grid->addWidget(packButton, row, 2);
    }
    grid->setColumnStretch(1, 1);
    setContentLayout(this, grid);
    connect(&session.model, &ModelSession::modelChanged, this, [this] {
        if (isVisible())
            reloadChoices();
    });
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        m_scoringJob.cancel();
        m_currentVersionId.clear();
        m_scoresByVersion.clear();
    });
    connect(&session.project, &ProjectSession::edited, this, [this](const ChangeSet &changeSet) {
        if (!changeSet.documentIds.empty())
            m_scoresByVersion.clear();
    });
}

DiffModelChooser::Selection DiffModelChooser::getSelection(std::size_t side) const
{
    const int index = m_boxes.at(side)->currentIndex();
    return index < 0 ? Selection() : m_choices[std::size_t(index)].selection;
}

void DiffModelChooser::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    reloadChoices();
}

void DiffModelChooser::reloadChoices()
{
    const ModelPtr &model = m_session.model.getModel();
    if (!model)
        return;
    if (std::exchange(m_currentVersionId, model->getVersion()) != model->getVersion()) {
        std::erase_if(m_choices, [](const Choice &choice) { return choice.selection.packPath.isEmpty(); });
        std::vector<Choice> versions{
            {{model->getSource().fingerprint, {}}, {}, tr("%1 as it was opened").arg(model->getTitle())}};
        m_session.notifier.runReportingErrors([&] {
            for (const StoredVersion &version : loadStoredVersions(m_session.project.getProject()))
                versions.push_back({{version.id, {}}, formatLocalTime(version.time), version.summary});
        });
        m_choices.insert(m_choices.begin(), versions.rbegin(), versions.rend());
        const auto currentIndex =
            int(std::ranges::find(m_choices, m_currentVersionId,
                                  [](const Choice &choice) { return choice.selection.versionId; }) -
                m_choices.begin());
        for (QComboBox *box : m_boxes) {
            box->clear();
            box->addItems(QStringList(std::ssize(m_choices)));
        }
        m_boxes[0]->setCurrentIndex(std::min(currentIndex + 1, int(versions.size()) - 1));
        m_boxes[1]->setCurrentIndex(currentIndex);
    }
    updateLabels();
    startScoring();
}

void DiffModelChooser::addPackChoice(std::size_t side)
{
    const QString path = askForFile(this, tr("Compare with a pack"), getPackFileFilter());
    if (path.isEmpty())
        return;
    m_choices.push_back({{{}, path}, {}, tr("The pack %1").arg(QFileInfo(path).fileName())});
    for (QComboBox *box : m_boxes)
        box->addItem(formatChoice(m_choices.back()));
    m_boxes.at(side)->setCurrentIndex(int(m_choices.size()) - 1);
}

QString DiffModelChooser::formatChoice(const Choice &choice) const
{
    const QString &versionId = choice.selection.versionId;
    QStringList parts{versionId == m_currentVersionId ? tr("In use") : QString(), choice.time};
    if (const VersionScore score = m_scoresByVersion.value(versionId); score.f1.sampleSize > 0)
        parts.append(
            tr("F1 %1 on %Ln held-out note(s)", nullptr, int(score.documentCount)).arg(score.f1.formatWithInterval(2)));
    else if (m_scoresByVersion.contains(versionId))
        parts.append(tr("no held-out note"));
    parts.append(choice.summary);
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

void DiffModelChooser::updateLabels()
{
    for (std::size_t i = 0; i < m_choices.size(); ++i) {
        const QString label = formatChoice(m_choices[i]);
        for (QComboBox *box : m_boxes) {
            box->setItemText(int(i), label);
            box->setItemData(int(i), formatPlainToolTip(label), Qt::ToolTipRole);
        }
    }
}

void DiffModelChooser::startScoring()
{
    constexpr std::size_t maxScoredVersionCount = 12;
    QStringList versionIds;
    for (std::size_t i = 0; i < m_choices.size(); ++i) {
        const QString &versionId = m_choices[i].selection.versionId;
        if (!versionId.isEmpty() && !m_scoresByVersion.contains(versionId) &&
            (i < maxScoredVersionCount || m_choices[i].time.isEmpty()))
            versionIds.append(versionId);
    }
    if (versionIds.isEmpty())
        return;
    const auto task = [pack = m_session.model.getPack(), versionIds](const Project &project, const Progress &progress) {
        return scoreVersions(project, pack, versionIds, progress);
    };
    m_scoringJob.start(tr("Scoring the versions"), m_session.project.bindProjectConnection(task),
                       [this, versionIds](const std::vector<VersionScore> &scores) {
                           for (std::size_t i = 0; i < scores.size(); ++i)
                               m_scoresByVersion.insert(versionIds[qsizetype(i)], scores[i]);
                           updateLabels();
                       });
}

} // namespace catscope
