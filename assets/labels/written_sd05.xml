<document>
  <sentences docid="written_sd05">
    <amr id="written_sd05.1" order="1" />
    <amr id="written_sd05.2" order="2" />
    <amr id="written_sd05.3" order="3" />
    <amr id="written_sd05.4" order="4" />
    <amr id="written_sd05.5" order="5" />
    <amr id="written_sd05.6" order="6" />
    <amr id="written_sd05.7" order="7" />
    <amr id="written_sd05.8" order="8" />
    <amr id="written_sd05.9" order="9" />
    <amr id="written_sd05.10" order="10" />
    <amr id="written_sd05.11" order="11" />
    <amr id="written_sd05.12" order="12" />
    <amr id="written_sd05.13" order="13" />
    <amr id="written_sd05.14" order="14" />
    <amr id="written_sd05.15" order="15" />
    <amr id="written_sd05.16" order="16" />
    <amr id="written_sd05.17" order="17" />
    <amr id="written_sd05.18" order="18" />
    <amr id="written_sd05.19" order="19" />
    <amr id="written_sd05.20" order="20" />
    <amr id="written_sd05.21" order="21" />
    <amr id="written_sd05.22" order="22" />
    <amr id="written_sd05.23" order="23" />
    <amr id="written_sd05.24" order="24" />
    <amr id="written_sd05.25" order="25" />
    <amr id="written_sd05.26" order="26" />
    <amr id="written_sd05.27" order="27" />
    <amr id="written_sd05.28" order="28" />
    <amr id="written_sd05.29" order="29" />
    <amr id="written_sd05.30" order="30" />
    <amr id="written_sd05.31" order="31" />
    <amr id="written_sd05.32" order="32" />
    <amr id="written_sd05.33" order="33" />
    <amr id="written_sd05.34" order="34" />
    <amr id="written_sd05.35" order="35" />
    <amr id="written_sd05.36" order="36" />
    <amr id="written_sd05.37" order="37" />
    <amr id="written_sd05.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd05.1" variable="n" concept="note" />
        <mention id="written_sd05.2" variable="i" concept="it" />
        <mention id="written_sd05.3" variable="i" concept="it" />
        <mention id="written_sd05.4" variable="t" concept="that" />
        <mention id="written_sd05.35" variable="i" concept="it" />
        <mention id="written_sd05.36" variable="n" concept="note" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd05.2" variable="i2" concept="i" />
        <mention id="written_sd05.4" variable="p" concept="person" />
        <mention id="written_sd05.6" variable="s2" concept="she" />
        <mention id="written_sd05.18" variable="p" concept="person" />
        <mention id="written_sd05.20" variable="s" concept="she" />
        <mention id="written_sd05.21" variable="y" concept="you" />
        <mention id="written_sd05.22" variable="s" concept="she" />
        <mention id="written_sd05.23" variable="i" concept="i" />
        <mention id="written_sd05.26" variable="s2" concept="she" />
        <mention id="written_sd05.27" variable="y" concept="you" />
        <mention id="written_sd05.28" variable="i" concept="i" />
        <mention id="written_sd05.32" variable="i" concept="i" />
        <mention id="written_sd05.33" variable="y" concept="you" />
        <mention id="written_sd05.34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd05.3" variable="p" concept="person" />
        <mention id="written_sd05.4" variable="h" concept="he" />
        <mention id="written_sd05.7" variable="h" concept="he" />
        <mention id="written_sd05.9" variable="y" concept="you" />
        <mention id="written_sd05.11" variable="h" concept="he" />
        <mention id="written_sd05.12" variable="h" concept="he" />
        <mention id="written_sd05.13" variable="h" concept="he" />
        <mention id="written_sd05.14" variable="h" concept="he" />
        <mention id="written_sd05.19" variable="h" concept="he" />
        <mention id="written_sd05.20" variable="h" concept="he" />
        <mention id="written_sd05.21" variable="h" concept="he" />
        <implicitrole id="written_sd05.24" parentvariable="e" parentconcept="examination-02" argument="ARG1" />
        <mention id="written_sd05.25" variable="i2" concept="i" />
        <mention id="written_sd05.27" variable="h" concept="he" />
        <mention id="written_sd05.28" variable="p" concept="person" />
        <mention id="written_sd05.30" variable="y" concept="you" />
        <mention id="written_sd05.31" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd05.4" variable="v" concept="voice" />
        <mention id="written_sd05.5" variable="i" concept="it" />
        <mention id="written_sd05.5" variable="p" concept="person" />
        <mention id="written_sd05.37" variable="p" concept="person" />
        <mention id="written_sd05.38" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sd05.6" variable="s" concept="somebody" />
        <mention id="written_sd05.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd05.6" variable="y" concept="yogurt" />
        <mention id="written_sd05.8" variable="y" concept="yogurt" />
        <mention id="written_sd05.11" variable="y" concept="yogurt" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_sd05.14" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_sd05.32" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd05.24" variable="e" concept="examination-02" />
        <mention id="written_sd05.25" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd05.33" variable="k" concept="know-01" />
        <mention id="written_sd05.34" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
