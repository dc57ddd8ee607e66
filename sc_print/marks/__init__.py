"""The marks of a week's check, and the workbook that holds them."""
