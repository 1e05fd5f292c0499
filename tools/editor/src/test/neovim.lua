-- Types mistakes into Neovim, set up as docs/editors.md says, and has the server mend them.

---@param what string
---@param condition fun(): boolean
local function await(what, condition)
  assert(vim.wait(30000, condition, 20), "waited in vain for " .. what)
end

---@param file string
---@param lines string[]
local function edit(file, lines)
  vim.cmd.edit({ file, bang = true })
  await("the server", function()
    local client = vim.lsp.get_clients({ bufnr = 0 })[1]
    return client ~= nil and client.initialized == true
  end)
  vim.api.nvim_buf_set_lines(0, 0, -1, true, lines)
end

--- Waits for a message, goes to it, applies its quick fix, and waits for it to go.
---@param words string
---@return string text the buffer afterwards
local function mend(words)
  local function found()
    return vim.iter(vim.diagnostic.get(0)):find(function(each)
      return each.message:find(words, 1, true) ~= nil
    end)
  end
  await(words, function() return found() ~= nil end)
  vim.api.nvim_win_set_cursor(0, { found().lnum + 1, found().col })
  vim.ui.select = function(actions, _, choose) choose(actions[1]) end
  vim.lsp.buf.code_action()
  await("the fix of " .. words, function() return #vim.diagnostic.get(0) == 0 end)
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")
end

---@param label string
local function await_inlay(label)
  await("the hint " .. label, function()
    return vim.iter(vim.lsp.inlay_hint.get({ bufnr = 0 })):any(function(each)
      return each.inlay_hint.label == label
    end)
  end)
end

edit("a.tau", { "fun main(count) =", '\tlength("😀😀") + coutn' })
assert(mend("coutn") == 'fun main(count) =\n\tlength("😀😀") + count')
await_inlay(": Int")
await("colours", function()
  local token = (vim.lsp.semantic_tokens.get_at_pos(0, 0, 0) or {})[1]
  return token ~= nil and token.type == "keyword"
end)
vim.lsp.buf.rename("total")
await("the rename", function() return vim.fn.getline(1) == "fun main(total) =" end)

edit("A.j", { ".class A", ".super java/lang/Object", ".method static f()D", "dconst_1", "dreturn", ".end method" })
assert(mend("the stack grows"):find(".limit stack 2", 1, true))
await_inlay("[double]")

edit("g.cup", { "terminal NUM, PLUS;", "non terminal exp;", "exp ::= exp PLUS exp | NUM;" })
assert(mend("conflict"):find("precedence left PLUS;", 1, true))

print("Neovim: messages, quick fixes, hints, colours and renaming work\n")
