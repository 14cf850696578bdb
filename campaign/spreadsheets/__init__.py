"""Characters and gear as CSV and XLSX, in and out, for any rule set."""
