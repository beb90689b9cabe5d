<document>
  <sentences docid="written_sd03">
    <amr id="written_sd03.1" order="1" />
    <amr id="written_sd03.2" order="2" />
    <amr id="written_sd03.3" order="3" />
    <amr id="written_sd03.4" order="4" />
    <amr id="written_sd03.5" order="5" />
    <amr id="written_sd03.6" order="6" />
    <amr id="written_sd03.7" order="7" />
    <amr id="written_sd03.8" order="8" />
    <amr id="written_sd03.9" order="9" />
    <amr id="written_sd03.10" order="10" />
    <amr id="written_sd03.11" order="11" />
    <amr id="written_sd03.12" order="12" />
    <amr id="written_sd03.13" order="13" />
    <amr id="written_sd03.14" order="14" />
    <amr id="written_sd03.15" order="15" />
    <amr id="written_sd03.16" order="16" />
    <amr id="written_sd03.17" order="17" />
    <amr id="written_sd03.18" order="18" />
    <amr id="written_sd03.19" order="19" />
    <amr id="written_sd03.20" order="20" />
    <amr id="written_sd03.21" order="21" />
    <amr id="written_sd03.22" order="22" />
    <amr id="written_sd03.23" order="23" />
    <amr id="written_sd03.24" order="24" />
    <amr id="written_sd03.25" order="25" />
    <amr id="written_sd03.26" order="26" />
    <amr id="written_sd03.27" order="27" />
    <amr id="written_sd03.28" order="28" />
    <amr id="written_sd03.29" order="29" />
    <amr id="written_sd03.30" order="30" />
    <amr id="written_sd03.31" order="31" />
    <amr id="written_sd03.32" order="32" />
    <amr id="written_sd03.33" order="33" />
    <amr id="written_sd03.34" order="34" />
    <amr id="written_sd03.35" order="35" />
    <amr id="written_sd03.36" order="36" />
    <amr id="written_sd03.37" order="37" />
    <amr id="written_sd03.38" order="38" />
    <amr id="written_sd03.39" order="39" />
    <amr id="written_sd03.40" order="40" />
    <amr id="written_sd03.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd03.1" variable="p" concept="person" />
        <mention id="written_sd03.2" variable="s" concept="she" />
        <mention id="written_sd03.5" variable="y" concept="you" />
        <mention id="written_sd03.12" variable="s" concept="she" />
        <mention id="written_sd03.14" variable="s2" concept="she" />
        <mention id="written_sd03.17" variable="i" concept="i" />
        <mention id="written_sd03.21" variable="y" concept="you" />
        <mention id="written_sd03.31" variable="p" concept="person" />
        <mention id="written_sd03.32" variable="s2" concept="she" />
        <mention id="written_sd03.39" variable="s" concept="she" />
        <mention id="written_sd03.40" variable="s2" concept="she" />
        <mention id="written_sd03.41" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd03.2" variable="m" concept="man" />
        <mention id="written_sd03.3" variable="h" concept="he" />
        <mention id="written_sd03.7" variable="h" concept="he" />
        <mention id="written_sd03.10" variable="h" concept="he" />
        <mention id="written_sd03.11" variable="i2" concept="i" />
        <mention id="written_sd03.14" variable="h" concept="he" />
        <mention id="written_sd03.15" variable="y" concept="you" />
        <mention id="written_sd03.24" variable="h" concept="he" />
        <mention id="written_sd03.25" variable="h" concept="he" />
        <mention id="written_sd03.27" variable="i" concept="i" />
        <mention id="written_sd03.28" variable="y" concept="you" />
        <mention id="written_sd03.33" variable="h" concept="he" />
        <mention id="written_sd03.35" variable="i" concept="i" />
        <mention id="written_sd03.38" variable="h2" concept="he" />
        <mention id="written_sd03.40" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd03.3" variable="n" concept="number" />
        <mention id="written_sd03.17" variable="b" concept="bus" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd03.6" variable="t" concept="thing" />
        <mention id="written_sd03.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sd03.8" variable="p" concept="person" />
        <mention id="written_sd03.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd03.11" variable="i" concept="it" />
        <mention id="written_sd03.15" variable="h" concept="he" />
        <mention id="written_sd03.16" variable="h" concept="he" />
        <mention id="written_sd03.25" variable="p" concept="person" />
        <mention id="written_sd03.28" variable="h" concept="he" />
        <mention id="written_sd03.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sd03.12" variable="u" concept="urn" />
        <mention id="written_sd03.13" variable="e" concept="either" />
        <mention id="written_sd03.14" variable="t" concept="they" />
        <mention id="written_sd03.20" variable="t" concept="this" />
        <mention id="written_sd03.35" variable="b" concept="both" />
        <mention id="written_sd03.36" variable="t" concept="they" />
        <mention id="written_sd03.39" variable="u" concept="urn" />
        <mention id="written_sd03.41" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd03.19" variable="d" concept="date-entity" />
        <mention id="written_sd03.20" variable="d" concept="date-entity" />
        <mention id="written_sd03.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd03.25" variable="m" concept="man" />
        <mention id="written_sd03.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sd03.29" variable="e" concept="end" />
        <mention id="written_sd03.30" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sd03.32" variable="r" concept="rule" />
        <implicitrole id="written_sd03.32" parentvariable="w" parentconcept="write-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sd03.40" variable="t" concept="temporal-quantity" />
        <mention id="written_sd03.41" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
