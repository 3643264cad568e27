// SPDX-License-Identifier: MIT
#include "app/screens/about_dialog.h"

#include "app/screens/game_uis.h"
#include "views/table/game_ui.h"

#include <QApplication>
#include <QMessageBox>

namespace parlour {
namespace {

struct AboutText {
    Q_DECLARE_TR_FUNCTIONS(AboutText)
};

QString element(const char* tag, const QString& text)
{
    return QString("<%1>%2</%1>").arg(QLatin1String(tag), text.toHtmlEscaped());
}

} // namespace

QDialog* createAboutDialog(QWidget* parent)
{
    const QString name = QApplication::applicationDisplayName();
    QString text = element("h3", name + u' ' + QApplication::applicationVersion()) +
                   element("p", AboutText::tr("Type-in BASIC games of the 1980s, written anew."));
    for (const GameUi* ui : catalog::uis())
        text += element("p", ui->credit());
    text += element("p", AboutText::tr("Free software under the MIT licence."));

    auto* box = new QMessageBox(QMessageBox::NoIcon, AboutText::tr("About"), text,
                                QMessageBox::Close, parent);
    box->setTextFormat(Qt::RichText);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace parlour
