#include "core/base/Numbers.h"

#include <QLocale>

namespace tilescope {

QString localNumber(double value, int decimals)
{
    return withLocalDecimals(QString::number(value, 'f', decimals));
}

QString withLocalDecimals(QString number)
{
    return number.replace('.', QLocale().decimalPoint());
}

} // namespace tilescope
