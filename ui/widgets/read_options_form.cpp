#include "ui/widgets/read_options_form.h"

#include "core/io/text_input.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>

namespace catscope {
namespace {

QStringList getOfferedEncodingNames()
{
    QStringList names{"UTF-8",        "windows-1252", "ISO-8859-1",   "ISO-8859-15",  "ISO-8859-2",   "UTF-16LE",
                      "UTF-16BE",     "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255",
                      "windows-1256", "windows-1257", "windows-1258", "IBM850",       "macintosh",    "KOI8-R",
                      "Shift_JIS",    "GB18030",      "Big5",         "EUC-KR"};
    names.removeIf([](const QString &name) { return !isSupportedEncoding(name); });
    return names;
}

QLabel *createBuddyCaption(const QString &text, QWidget *buddy)
{
    QLabel *label = createCaption(text);
    label->setBuddy(buddy);
    return label;
}

} // namespace

ReadOptionsForm::ReadOptionsForm(const ReadOptions &options)
    : m_options(options), m_encodingBox(createComboBox(tr("Encoding"), "encoding", getOfferedEncodingNames())),
      m_quoteModeBox(
          createComboBox(tr("Quote marks"), "quoteMode", {tr("Automatic"), tr("Enclose cells"), tr("Are text")})),
      m_sheetBox(createComboBox(tr("Sheet"), "sheet")), m_sheetLabel(createBuddyCaption(tr("&Sheet"), m_sheetBox)),
      m_skipInvalidBox(new QCheckBox(tr("S&kip invalid records")))
{
    m_skipInvalidBox->setObjectName("skipInvalid");
    m_skipInvalidBox->setChecked(options.report->skipsInvalid());
    m_encodingBox->setCurrentText(options.encoding);
    m_quoteModeBox->setCurrentIndex(int(options.quoteMode));
    setContentLayout(
        this, createHBox({createBuddyCaption(tr("&Encoding"), m_encodingBox), ExpandingWidget{m_encodingBox},
                          createBuddyCaption(tr("&Quote marks"), m_quoteModeBox), ExpandingWidget{m_quoteModeBox},
                          m_sheetLabel, ExpandingWidget{m_sheetBox}, m_skipInvalidBox}));
    setSheetNames({});
    for (const QComboBox *box : {m_encodingBox, m_quoteModeBox, m_sheetBox})
        connect(box, &QComboBox::activated, this, &ReadOptionsForm::changed);
    connect(m_sheetBox, &QComboBox::currentIndexChanged, this,
            [this] { m_options.sheet = m_sheetBox->currentData().toString(); });
    connect(m_skipInvalidBox, &QCheckBox::toggled, this, &ReadOptionsForm::changed);
}

void ReadOptionsForm::setSheetNames(const QStringList &sheetNames)
{
    const QSignalBlocker blocker(m_sheetBox);
    m_sheetBox->clear();
    m_sheetBox->addItem(tr("All with the same columns"));
    for (const QString &name : sheetNames)
        m_sheetBox->addItem(name, name);
    m_sheetBox->setCurrentIndex(int(sheetNames.indexOf(m_options.sheet)) + 1);
    m_sheetLabel->setHidden(sheetNames.size() < 2);
    m_sheetBox->setHidden(sheetNames.size() < 2);
}

ReadOptions ReadOptionsForm::getOptions() const
{
    ReadOptions options = m_options;
    options.encoding = m_encodingBox->currentText();
    options.quoteMode = QuoteMode(m_quoteModeBox->currentIndex());
    options.report = std::make_shared<ImportReport>(m_skipInvalidBox->isChecked());
    return options;
}

} // namespace catscope
