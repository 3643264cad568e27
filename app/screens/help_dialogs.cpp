// SPDX-License-Identifier: MIT
#include "app/screens/help_dialogs.h"

#include "app/screens/game_uis.h"
#include "views/table/game_ui.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace parlour {
namespace {

struct HelpText {
    Q_DECLARE_TR_FUNCTIONS(HelpText)
};

QString element(const char* tag, const QString& text)
{
    return QString("<%1>%2</%1>").arg(QLatin1String(tag), text.toHtmlEscaped());
}

QString rulesPage(const GameUi& kind)
{
    GameUi::Help help = kind.help();
    help.keys.append({keyName(Qt::Key_Escape), HelpText::tr("Home; the game waits for you")});

    QString page = element("h2", kind.title());
    for (const QString& paragraph : std::as_const(help.rules))
        page += element("p", paragraph);
    page += element("h3", HelpText::tr("Keys")) + "<table cellpadding=2>";
    for (const GameUi::KeyHelp& key : std::as_const(help.keys)) {
        page += "<tr><td style='white-space:pre; padding-right:16px'>" + element("b", key.keys) +
                "</td>" + element("td", key.meaning) + "</tr>";
    }
    return page + "</table>" + element("h3", HelpText::tr("Mouse")) + element("p", help.mouse) +
           "<p>" + element("i", kind.credit()) + "</p>";
}

} // namespace

QDialog* createRulesDialog(const GameUi& kind, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(HelpText::tr("Rules and Keys"));
    auto* page = new QTextBrowser;
    page->document()->setDocumentMargin(14);
    page->setHtml(rulesPage(kind));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(page);
    layout->addWidget(buttons);
    dialog->resize(QSize(700, 640).boundedTo(parent->size() - QSize(40, 40)));
    return dialog;
}

QDialog* createAboutDialog(QWidget* parent)
{
    const QString name = QApplication::applicationDisplayName();
    QString text = element("h3", name + u' ' + QApplication::applicationVersion()) +
                   element("p", HelpText::tr("Type-in BASIC games of the 1980s, written anew."));
    for (const GameUi* kind : catalog::uis())
        text += element("p", kind->credit());
    text += element("p", HelpText::tr("Free software under the MIT licence."));

    auto* box = new QMessageBox(QMessageBox::NoIcon, HelpText::tr("About"), text,
                                QMessageBox::Close, parent);
    box->setTextFormat(Qt::RichText);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    return box;
}

} // namespace parlour
