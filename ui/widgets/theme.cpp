#include "ui/widgets/theme.h"

#include "core/io/data_directory.h"
#include "ui/widgets/flat_style.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSettings>
#include <QSvgRenderer>
#include <QToolTip>

#include <array>

namespace catscope::theme {
namespace {

QColor selectThemeColor(QRgb lightColor, QRgb darkColor)
{
    return {isDark() ? darkColor : lightColor};
}

class TintedIconEngine final : public QIconEngine {
public:
    TintedIconEngine(QString name, const QColor &color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name, m_color); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor baseColor = m_color.isValid() ? m_color : QApplication::palette().color(QPalette::Text);
        const QString colorName =
            (mode == QIcon::Disabled ? QApplication::palette().color(QPalette::Disabled, QPalette::Text) : baseColor)
                .name();
        const QString cacheKey =
            m_name + colorName +
            QStringLiteral("/%1x%2/%3").arg(size.width()).arg(size.height()).arg(baseColor.alpha());
        QPixmap image;
        if (QPixmapCache::find(cacheKey, &image) || size.isEmpty())
            return image;
        image = QPixmap(size);
        image.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&image);
            painter.setOpacity(baseColor.alphaF());
            QSvgRenderer(file.readAll().replace("currentColor", colorName.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(cacheKey, image);
        return image;
    }

private:
    QString m_name;
    QColor m_color;
};

QPalette createPalette(bool isDarkMode)
{
    const QColor window(isDarkMode ? 0x22262C : 0xF4F5F7);
    const QColor base(isDarkMode ? 0x181B20 : 0xFFFFFF);
    const QColor text(isDarkMode ? 0xE4E7EB : 0x1C2128);
    const QColor mutedText(isDarkMode ? 0xB4BDC7 : 0x59636E);
    QPalette palette(QColor(isDarkMode ? 0x30353D : 0xFFFFFF), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(isDarkMode ? 0x6B7480 : 0x9AA2AC));
    }
    palette.setColor(QPalette::PlaceholderText, mutedText);
    palette.setColor(QPalette::Highlight, QColor(isDarkMode ? 0x2B4A73 : 0xCFE1F8));
    palette.setColor(QPalette::Link, QColor(isDarkMode ? 0x74AEF7 : 0x1F66C1));
    palette.setColor(QPalette::Mid, QColor(isDarkMode ? 0x3C434C : 0xD3D8DE));
    palette.setColor(QPalette::Dark, QColor(isDarkMode ? 0x7C8591 : 0x848D97));
    return palette;
}

constexpr auto styleSheet = R"(
QToolBar#workspaces { border: none; border-right: 1px solid palette(mid); padding: 6px 4px; spacing: 4px; background: palette(window); }
QToolBar#workspaces QToolButton { border: none; border-radius: 6px; padding: 7px 2px; min-width: 64px; }
QToolBar#workspaces QToolButton:hover, QToolBar#workspaces QToolButton:focus { background: palette(mid); }
QToolBar#workspaces QToolButton:checked { background: palette(highlight); }
QPushButton, QToolButton[framed="true"] { border: 1px solid palette(mid); border-radius: 5px; padding: 5px 12px; background: palette(button); }
QToolButton[framed="true"] { padding: 4px 4px; }
QPushButton:hover, QPushButton:focus, QToolButton[framed="true"]:hover, QToolButton[framed="true"]:focus { border-color: palette(link); }
QPushButton:pressed, QToolButton[framed="true"]:pressed, QToolButton[framed="true"]:checked { background: palette(highlight); border-color: palette(link); }
QPushButton:default:enabled, QPushButton[primary="true"]:enabled { background: palette(link); border-color: palette(link); color: palette(base); }
QPushButton:default:focus, QPushButton[primary="true"]:focus { border-color: palette(text); }
QPushButton:disabled, QToolButton[framed="true"]:disabled { background: palette(window); }
QLineEdit { border: 1px solid palette(dark); border-radius: 5px; padding: 4px 6px; background: palette(base); }
QLineEdit:focus { border-color: palette(link); }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit { border: none; padding: 0; }
QTableView, QPlainTextEdit, QTextEdit#questionPassage, QListView { border: 1px solid palette(mid); }
QTableView:focus, QPlainTextEdit:focus { border-color: palette(link); }
QTableView#notes, QListView#legend { border: none; background: palette(window); }
QHeaderView::section { background: palette(window); color: %1; border: none; border-bottom: 1px solid palette(mid); padding: 4px 5px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: palette(mid); border-radius: 3px; margin: 3px; min-height: 28px; min-width: 6px; }
QScrollBar::handle:hover, QScrollBar::handle:pressed { background: %1; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QAbstractScrollArea#noteView { background: palette(base); }
QMenu { border: 1px solid palette(dark); background: palette(base); padding: 4px; }
QMenu::item { padding: 4px 20px 4px 12px; border-radius: 4px; }
QMenu::item:selected { background: palette(highlight); color: palette(text); }
QMenu::item:disabled { color: %1; }
QMenu::separator { height: 1px; margin: 4px 0; background: palette(mid); }
QSplitter::handle { background: palette(mid); }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QStatusBar { border-top: 1px solid palette(mid); }
QStatusBar::item { border: none; }
QLabel[quiet="true"] { color: %1; }
QTreeView::item { padding: 3px 0; }
QWidget#banner, QWidget#tour, QWidget[notice="true"] { background: palette(highlight); }
QProgressBar { border: none; border-radius: 3px; background: palette(mid); max-height: 6px; }
QProgressBar::chunk { border-radius: 3px; background: palette(link); }
QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: palette(mid); }
QSlider::handle:horizontal { width: 14px; margin: -5px 0; border-radius: 7px; background: palette(link); }
QSlider::handle:horizontal:focus { background: palette(text); }
QSlider::handle:horizontal:disabled { background: palette(mid); }
)";

} // namespace

void applyTheme(Mode mode, std::optional<double> textScale)
{
    static const bool isSystemDark = [] {
        const bool isDarkMode = isDark();
        QApplication::setStyle(new FlatStyle);
        const QDir fontDirectory(getDataDirectory() + "/fonts");
        for (const QFileInfo &font : fontDirectory.entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(font.filePath());
        // Linux desktops often default to a wide font, in which the tables would not fit.
        if (QApplication::font().family().contains("Sans") && QFontDatabase::hasFamily("Inter"))
            QApplication::setFont(QFont("Inter", std::max(10, QApplication::font().pointSize())));
        return isDarkMode;
    }();
    static const QFont defaultFont = QApplication::font();
    if (textScale) {
        QFont scaledFont = defaultFont;
        scaledFont.setPointSizeF(defaultFont.pointSizeF() * *textScale);
        QApplication::setFont(scaledFont);
    }
    QApplication::setPalette(createPalette(mode == Mode::Dark || (mode == Mode::System && isSystemDark)));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(QString::fromLatin1(styleSheet).arg(getMutedColor().name()));
}

Mode getSavedMode()
{
    return Mode(std::clamp(QSettings().value("theme").toInt(), 0, int(Mode::Dark)));
}

bool isDark()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

QColor getAccentColor()
{
    return QApplication::palette().color(QPalette::Link);
}

QColor getMutedColor()
{
    return QApplication::palette().color(QPalette::PlaceholderText);
}

QColor getBorderColor()
{
    return QApplication::palette().color(QPalette::Mid);
}

QColor getPositiveColor()
{
    return selectThemeColor(0x0072B2, 0x56B4E9);
}

QColor getNegativeColor()
{
    return selectThemeColor(0xB84C00, 0xF0A23C);
}

QColor getCategoryColor(std::size_t index)
{
    // Based on the Okabe-Ito and Paul Tol palettes, in mid tones that are visible on light and dark backgrounds.
    constexpr std::array<QRgb, 10> categoryColors{0x2F86D0, 0xE08A00, 0x0F9D76, 0xC96BA3, 0x8672E0,
                                                  0xD9542B, 0x35AFC4, 0x9A9A2E, 0xA5714E, 0x7B8CA3};
    // Additional hues are spaced by the golden angle.
    QColor color =
        index < categoryColors.size()
            ? QColor(categoryColors.at(index))
            : QColor::fromHsl(int(index * 1375 / 10 % 360), index % 2 == 0 ? 150 : 110, index % 3 == 0 ? 110 : 140);
    static QHash<std::pair<std::size_t, bool>, QColor> colorCache; // Queried for every span.
    QColor &cachedColor = colorCache[{index, isDark()}];
    while (!cachedColor.isValid() && computeContrastRatio(color, QApplication::palette().color(QPalette::Base)) < 3)
        color = isDark() ? color.lighter(104) : color.darker(104);
    return cachedColor.isValid() ? cachedColor : cachedColor = color;
}

double computeContrastRatio(const QColor &first, const QColor &second)
{
    const auto computeLuminance = [](const QColor &color) {
        const auto linearizeChannel = [](double channel) {
            return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linearizeChannel(color.redF()) + 0.7152 * linearizeChannel(color.greenF()) +
               0.0722 * linearizeChannel(color.blueF());
    };
    return std::max(computeLuminance(first) / computeLuminance(second),
                    computeLuminance(second) / computeLuminance(first));
}

QColor applyOpacity(QColor color, double opacity)
{
    color.setAlphaF(float(opacity));
    return color;
}

QIcon createIcon(const QString &name, const QColor &color)
{
    return QIcon(new TintedIconEngine(name, color));
}

} // namespace catscope::theme
