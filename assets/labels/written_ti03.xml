<document>
  <sentences docid="written_ti03">
    <amr id="written_ti03.1" order="1" />
    <amr id="written_ti03.2" order="2" />
    <amr id="written_ti03.3" order="3" />
    <amr id="written_ti03.4" order="4" />
    <amr id="written_ti03.5" order="5" />
    <amr id="written_ti03.6" order="6" />
    <amr id="written_ti03.7" order="7" />
    <amr id="written_ti03.8" order="8" />
    <amr id="written_ti03.9" order="9" />
    <amr id="written_ti03.10" order="10" />
    <amr id="written_ti03.11" order="11" />
    <amr id="written_ti03.12" order="12" />
    <amr id="written_ti03.13" order="13" />
    <amr id="written_ti03.14" order="14" />
    <amr id="written_ti03.15" order="15" />
    <amr id="written_ti03.16" order="16" />
    <amr id="written_ti03.17" order="17" />
    <amr id="written_ti03.18" order="18" />
    <amr id="written_ti03.19" order="19" />
    <amr id="written_ti03.20" order="20" />
    <amr id="written_ti03.21" order="21" />
    <amr id="written_ti03.22" order="22" />
    <amr id="written_ti03.23" order="23" />
    <amr id="written_ti03.24" order="24" />
    <amr id="written_ti03.25" order="25" />
    <amr id="written_ti03.26" order="26" />
    <amr id="written_ti03.27" order="27" />
    <amr id="written_ti03.28" order="28" />
    <amr id="written_ti03.29" order="29" />
    <amr id="written_ti03.30" order="30" />
    <amr id="written_ti03.31" order="31" />
    <amr id="written_ti03.32" order="32" />
    <amr id="written_ti03.33" order="33" />
    <amr id="written_ti03.34" order="34" />
    <amr id="written_ti03.35" order="35" />
    <amr id="written_ti03.36" order="36" />
    <amr id="written_ti03.37" order="37" />
    <amr id="written_ti03.38" order="38" />
    <amr id="written_ti03.39" order="39" />
    <amr id="written_ti03.40" order="40" />
    <amr id="written_ti03.41" order="41" />
    <amr id="written_ti03.42" order="42" />
    <amr id="written_ti03.43" order="43" />
    <amr id="written_ti03.44" order="44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ti03.1" variable="w" concept="well" />
        <mention id="written_ti03.4" variable="i" concept="it" />
        <mention id="written_ti03.5" variable="i" concept="it" />
        <mention id="written_ti03.8" variable="t" concept="this" />
        <mention id="written_ti03.8" variable="w" concept="well" />
        <mention id="written_ti03.9" variable="i" concept="it" />
        <mention id="written_ti03.21" variable="o" concept="one" />
        <implicitrole id="written_ti03.26" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <implicitrole id="written_ti03.32" parentvariable="r" parentconcept="request-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ti03.1" variable="c" concept="city" />
        <implicitrole id="written_ti03.6" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ti03.2" variable="b" concept="bucket" />
        <mention id="written_ti03.3" variable="i" concept="it" />
        <mention id="written_ti03.22" variable="b" concept="bucket" />
        <mention id="written_ti03.23" variable="i" concept="it" />
        <mention id="written_ti03.43" variable="b" concept="bucket" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ti03.5" variable="p" concept="person" />
        <mention id="written_ti03.11" variable="h" concept="he" />
        <mention id="written_ti03.18" variable="p" concept="person" />
        <mention id="written_ti03.21" variable="h" concept="he" />
        <mention id="written_ti03.22" variable="h" concept="he" />
        <mention id="written_ti03.26" variable="p" concept="person" />
        <mention id="written_ti03.27" variable="h" concept="he" />
        <mention id="written_ti03.29" variable="h" concept="he" />
        <implicitrole id="written_ti03.29" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="written_ti03.30" parentvariable="t" parentconcept="take-over-12" argument="ARG2" />
        <mention id="written_ti03.37" variable="p2" concept="person" />
        <mention id="written_ti03.43" variable="h" concept="he" />
        <mention id="written_ti03.44" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ti03.5" variable="w" concept="windlass" />
        <mention id="written_ti03.30" variable="w" concept="windlass" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ti03.6" variable="l" concept="lady" />
        <mention id="written_ti03.7" variable="s2" concept="she" />
        <mention id="written_ti03.9" variable="m" concept="ma" />
        <mention id="written_ti03.10" variable="i" concept="i" />
        <mention id="written_ti03.11" variable="s" concept="she" />
        <mention id="written_ti03.11" variable="s2" concept="she" />
        <mention id="written_ti03.12" variable="s2" concept="she" />
        <mention id="written_ti03.12" variable="p" concept="person" />
        <mention id="written_ti03.13" variable="y" concept="you" />
        <mention id="written_ti03.14" variable="i" concept="i" />
        <mention id="written_ti03.16" variable="s2" concept="she" />
        <mention id="written_ti03.17" variable="s" concept="she" />
        <mention id="written_ti03.22" variable="s" concept="she" />
        <mention id="written_ti03.24" variable="s" concept="she" />
        <mention id="written_ti03.26" variable="s2" concept="she" />
        <mention id="written_ti03.27" variable="s2" concept="she" />
        <mention id="written_ti03.29" variable="s" concept="she" />
        <mention id="written_ti03.29" variable="s2" concept="she" />
        <mention id="written_ti03.30" variable="s" concept="she" />
        <mention id="written_ti03.31" variable="s" concept="she" />
        <mention id="written_ti03.32" variable="s" concept="she" />
        <mention id="written_ti03.33" variable="s2" concept="she" />
        <mention id="written_ti03.35" variable="s" concept="she" />
        <mention id="written_ti03.36" variable="s" concept="she" />
        <mention id="written_ti03.38" variable="y" concept="you" />
        <mention id="written_ti03.40" variable="y" concept="you" />
        <mention id="written_ti03.41" variable="s2" concept="she" />
        <implicitrole id="written_ti03.42" parentvariable="f" parentconcept="feed-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ti03.13" variable="v" concept="voice" />
        <mention id="written_ti03.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ti03.16" variable="i" concept="it" />
        <mention id="written_ti03.17" variable="i" concept="it" />
        <implicitrole id="written_ti03.32" parentvariable="r" parentconcept="request-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ti03.19" variable="p" concept="person" />
        <mention id="written_ti03.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ti03.24" variable="i" concept="innocence" />
        <mention id="written_ti03.24" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ti03.27" variable="t" concept="try-01" />
        <mention id="written_ti03.28" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ti03.29" variable="o" concept="onion" />
        <mention id="written_ti03.44" variable="o" concept="onion" />
        <mention id="written_ti03.44" variable="t5" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ti03.30" variable="l" concept="lose-02" />
        <mention id="written_ti03.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ti03.33" variable="b" concept="bean" />
        <mention id="written_ti03.41" variable="t" concept="this" />
        <mention id="written_ti03.42" variable="b" concept="bean" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ti03.38" variable="s" concept="something" />
        <implicitrole id="written_ti03.40" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_ti03.44" variable="t2" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
