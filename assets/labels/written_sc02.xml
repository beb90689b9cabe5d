<document>
  <sentences docid="written_sc02">
    <amr id="written_sc02.1" order="1" />
    <amr id="written_sc02.2" order="2" />
    <amr id="written_sc02.3" order="3" />
    <amr id="written_sc02.4" order="4" />
    <amr id="written_sc02.5" order="5" />
    <amr id="written_sc02.6" order="6" />
    <amr id="written_sc02.7" order="7" />
    <amr id="written_sc02.8" order="8" />
    <amr id="written_sc02.9" order="9" />
    <amr id="written_sc02.10" order="10" />
    <amr id="written_sc02.11" order="11" />
    <amr id="written_sc02.12" order="12" />
    <amr id="written_sc02.13" order="13" />
    <amr id="written_sc02.14" order="14" />
    <amr id="written_sc02.15" order="15" />
    <amr id="written_sc02.16" order="16" />
    <amr id="written_sc02.17" order="17" />
    <amr id="written_sc02.18" order="18" />
    <amr id="written_sc02.19" order="19" />
    <amr id="written_sc02.20" order="20" />
    <amr id="written_sc02.21" order="21" />
    <amr id="written_sc02.22" order="22" />
    <amr id="written_sc02.23" order="23" />
    <amr id="written_sc02.24" order="24" />
    <amr id="written_sc02.25" order="25" />
    <amr id="written_sc02.26" order="26" />
    <amr id="written_sc02.27" order="27" />
    <amr id="written_sc02.28" order="28" />
    <amr id="written_sc02.29" order="29" />
    <amr id="written_sc02.30" order="30" />
    <amr id="written_sc02.31" order="31" />
    <amr id="written_sc02.32" order="32" />
    <amr id="written_sc02.33" order="33" />
    <amr id="written_sc02.34" order="34" />
    <amr id="written_sc02.35" order="35" />
    <amr id="written_sc02.36" order="36" />
    <amr id="written_sc02.37" order="37" />
    <amr id="written_sc02.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc02.1" variable="p" concept="person" />
        <mention id="written_sc02.2" variable="h2" concept="he" />
        <mention id="written_sc02.15" variable="p" concept="person" />
        <mention id="written_sc02.17" variable="h2" concept="he" />
        <mention id="written_sc02.18" variable="h" concept="he" />
        <mention id="written_sc02.23" variable="i" concept="i" />
        <mention id="written_sc02.25" variable="h" concept="he" />
        <mention id="written_sc02.26" variable="h" concept="he" />
        <mention id="written_sc02.27" variable="h" concept="he" />
        <implicitrole id="written_sc02.28" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_sc02.29" variable="t2" concept="that" />
        <mention id="written_sc02.29" variable="h" concept="he" />
        <mention id="written_sc02.30" variable="h" concept="he" />
        <mention id="written_sc02.31" variable="h" concept="he" />
        <implicitrole id="written_sc02.32" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sc02.34" variable="y" concept="you" />
        <mention id="written_sc02.35" variable="h" concept="he" />
        <mention id="written_sc02.36" variable="y" concept="you" />
        <mention id="written_sc02.37" variable="h" concept="he" />
        <mention id="written_sc02.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc02.2" variable="p" concept="person" />
        <mention id="written_sc02.3" variable="s" concept="she" />
        <mention id="written_sc02.5" variable="y" concept="you" />
        <mention id="written_sc02.7" variable="i" concept="i" />
        <mention id="written_sc02.9" variable="y" concept="you" />
        <mention id="written_sc02.10" variable="y" concept="you" />
        <mention id="written_sc02.10" variable="y2" concept="you" />
        <mention id="written_sc02.11" variable="y" concept="you" />
        <mention id="written_sc02.12" variable="s" concept="she" />
        <mention id="written_sc02.13" variable="s2" concept="she" />
        <mention id="written_sc02.14" variable="s" concept="she" />
        <mention id="written_sc02.15" variable="s" concept="she" />
        <mention id="written_sc02.16" variable="s" concept="she" />
        <mention id="written_sc02.17" variable="s" concept="she" />
        <mention id="written_sc02.32" variable="p" concept="person" />
        <implicitrole id="written_sc02.33" parentvariable="s" parentconcept="stop-01" argument="ARG0" />
        <mention id="written_sc02.34" variable="i" concept="i" />
        <mention id="written_sc02.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc02.3" variable="p" concept="pot" />
        <mention id="written_sc02.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc02.4" variable="m" concept="man" />
        <mention id="written_sc02.5" variable="h" concept="he" />
        <mention id="written_sc02.7" variable="y" concept="you" />
        <mention id="written_sc02.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc02.9" variable="s" concept="stick" />
        <mention id="written_sc02.10" variable="i" concept="it" />
        <mention id="written_sc02.11" variable="i" concept="it" />
        <mention id="written_sc02.13" variable="s" concept="stick" />
        <mention id="written_sc02.14" variable="i" concept="it" />
        <mention id="written_sc02.16" variable="t" concept="treasure" />
        <mention id="written_sc02.17" variable="i" concept="it" />
        <mention id="written_sc02.18" variable="y" concept="you" />
        <mention id="written_sc02.19" variable="s" concept="stick" />
        <mention id="written_sc02.22" variable="i" concept="it" />
        <mention id="written_sc02.24" variable="y" concept="you" />
        <mention id="written_sc02.27" variable="s" concept="stick" />
        <mention id="written_sc02.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc02.15" variable="b" concept="bed" />
        <mention id="written_sc02.26" variable="b" concept="bed" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc02.18" variable="s2" concept="scratch-02" />
        <mention id="written_sc02.19" variable="d" concept="do-02" />
        <mention id="written_sc02.21" variable="t" concept="that" />
        <mention id="written_sc02.23" variable="t" concept="that" />
        <implicitrole id="written_sc02.24" parentvariable="l" parentconcept="leave-off-07" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sc02.28" variable="n" concept="neighbor" />
        <mention id="written_sc02.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc02.34" variable="d" concept="dinner" />
        <mention id="written_sc02.35" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
