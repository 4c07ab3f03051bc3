// Pyodide keeps wasm-gc off on iOS, which crashes with it. An iPad calls itself a Mac, and Pyodide tells the two apart
// by the touch screen, which a worker cannot see. So here every Mac is taken for an iPad.

if (navigator.platform === "MacIntel") navigator.maxTouchPoints ??= 5;
