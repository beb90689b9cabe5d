<document>
  <sentences docid="written_sd11">
    <amr id="written_sd11.1" order="1" />
    <amr id="written_sd11.2" order="2" />
    <amr id="written_sd11.3" order="3" />
    <amr id="written_sd11.4" order="4" />
    <amr id="written_sd11.5" order="5" />
    <amr id="written_sd11.6" order="6" />
    <amr id="written_sd11.7" order="7" />
    <amr id="written_sd11.8" order="8" />
    <amr id="written_sd11.9" order="9" />
    <amr id="written_sd11.10" order="10" />
    <amr id="written_sd11.11" order="11" />
    <amr id="written_sd11.12" order="12" />
    <amr id="written_sd11.13" order="13" />
    <amr id="written_sd11.14" order="14" />
    <amr id="written_sd11.15" order="15" />
    <amr id="written_sd11.16" order="16" />
    <amr id="written_sd11.17" order="17" />
    <amr id="written_sd11.18" order="18" />
    <amr id="written_sd11.19" order="19" />
    <amr id="written_sd11.20" order="20" />
    <amr id="written_sd11.21" order="21" />
    <amr id="written_sd11.22" order="22" />
    <amr id="written_sd11.23" order="23" />
    <amr id="written_sd11.24" order="24" />
    <amr id="written_sd11.25" order="25" />
    <amr id="written_sd11.26" order="26" />
    <amr id="written_sd11.27" order="27" />
    <amr id="written_sd11.28" order="28" />
    <amr id="written_sd11.29" order="29" />
    <amr id="written_sd11.30" order="30" />
    <amr id="written_sd11.31" order="31" />
    <amr id="written_sd11.32" order="32" />
    <amr id="written_sd11.33" order="33" />
    <amr id="written_sd11.34" order="34" />
    <amr id="written_sd11.35" order="35" />
    <amr id="written_sd11.36" order="36" />
    <amr id="written_sd11.37" order="37" />
    <amr id="written_sd11.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd11.1" variable="b" concept="boy" />
        <mention id="written_sd11.4" variable="i" concept="i" />
        <mention id="written_sd11.6" variable="h2" concept="he" />
        <mention id="written_sd11.8" variable="h" concept="he" />
        <mention id="written_sd11.9" variable="h" concept="he" />
        <mention id="written_sd11.11" variable="h" concept="he" />
        <mention id="written_sd11.13" variable="i" concept="i" />
        <mention id="written_sd11.14" variable="y" concept="you" />
        <mention id="written_sd11.15" variable="i" concept="i" />
        <mention id="written_sd11.16" variable="i" concept="i" />
        <mention id="written_sd11.17" variable="i" concept="i" />
        <mention id="written_sd11.22" variable="h" concept="he" />
        <mention id="written_sd11.23" variable="h" concept="he" />
        <mention id="written_sd11.25" variable="h2" concept="he" />
        <mention id="written_sd11.26" variable="h2" concept="he" />
        <mention id="written_sd11.27" variable="h" concept="he" />
        <mention id="written_sd11.28" variable="y" concept="you" />
        <mention id="written_sd11.33" variable="h" concept="he" />
        <mention id="written_sd11.35" variable="h" concept="he" />
        <mention id="written_sd11.38" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd11.1" variable="i" concept="i" />
        <mention id="written_sd11.3" variable="i" concept="i" />
        <mention id="written_sd11.7" variable="i" concept="i" />
        <mention id="written_sd11.9" variable="i" concept="i" />
        <mention id="written_sd11.18" variable="i" concept="i" />
        <mention id="written_sd11.19" variable="y" concept="you" />
        <mention id="written_sd11.23" variable="i" concept="i" />
        <mention id="written_sd11.24" variable="i" concept="i" />
        <mention id="written_sd11.25" variable="i" concept="i" />
        <mention id="written_sd11.32" variable="i" concept="i" />
        <mention id="written_sd11.36" variable="y" concept="you" />
        <mention id="written_sd11.37" variable="i" concept="i" />
        <mention id="written_sd11.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd11.1" variable="s" concept="shovel" />
        <mention id="written_sd11.25" variable="s" concept="shovel" />
        <mention id="written_sd11.38" variable="s" concept="shovel" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd11.5" variable="i" concept="it" />
        <mention id="written_sd11.10" variable="r" concept="rabbit" />
        <mention id="written_sd11.11" variable="i" concept="it" />
        <mention id="written_sd11.13" variable="i2" concept="it" />
        <mention id="written_sd11.16" variable="i2" concept="it" />
        <mention id="written_sd11.17" variable="i3" concept="it" />
        <mention id="written_sd11.20" variable="i" concept="it" />
        <mention id="written_sd11.29" variable="i" concept="it" />
        <mention id="written_sd11.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sd11.8" variable="p" concept="person" />
        <mention id="written_sd11.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd11.10" variable="t" concept="towel" />
        <mention id="written_sd11.33" variable="t2" concept="towel" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sd11.11" variable="p" concept="person" />
        <mention id="written_sd11.12" variable="s" concept="she" />
        <mention id="written_sd11.27" variable="s2" concept="she" />
        <mention id="written_sd11.28" variable="s" concept="she" />
        <mention id="written_sd11.30" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd11.17" variable="p" concept="pizza" />
        <mention id="written_sd11.18" variable="p" concept="pizza" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd11.20" variable="t" concept="temporal-quantity" />
        <mention id="written_sd11.21" variable="t" concept="that" />
        <mention id="written_sd11.22" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sd11.25" variable="d" concept="dig-01" />
        <implicitrole id="written_sd11.26" parentvariable="t" parentconcept="take-10" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
