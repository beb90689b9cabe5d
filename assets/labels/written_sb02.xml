<document>
  <sentences docid="written_sb02">
    <amr id="written_sb02.1" order="1" />
    <amr id="written_sb02.2" order="2" />
    <amr id="written_sb02.3" order="3" />
    <amr id="written_sb02.4" order="4" />
    <amr id="written_sb02.5" order="5" />
    <amr id="written_sb02.6" order="6" />
    <amr id="written_sb02.7" order="7" />
    <amr id="written_sb02.8" order="8" />
    <amr id="written_sb02.9" order="9" />
    <amr id="written_sb02.10" order="10" />
    <amr id="written_sb02.11" order="11" />
    <amr id="written_sb02.12" order="12" />
    <amr id="written_sb02.13" order="13" />
    <amr id="written_sb02.14" order="14" />
    <amr id="written_sb02.15" order="15" />
    <amr id="written_sb02.16" order="16" />
    <amr id="written_sb02.17" order="17" />
    <amr id="written_sb02.18" order="18" />
    <amr id="written_sb02.19" order="19" />
    <amr id="written_sb02.20" order="20" />
    <amr id="written_sb02.21" order="21" />
    <amr id="written_sb02.22" order="22" />
    <amr id="written_sb02.23" order="23" />
    <amr id="written_sb02.24" order="24" />
    <amr id="written_sb02.25" order="25" />
    <amr id="written_sb02.26" order="26" />
    <amr id="written_sb02.27" order="27" />
    <amr id="written_sb02.28" order="28" />
    <amr id="written_sb02.29" order="29" />
    <amr id="written_sb02.30" order="30" />
    <amr id="written_sb02.31" order="31" />
    <amr id="written_sb02.32" order="32" />
    <amr id="written_sb02.33" order="33" />
    <amr id="written_sb02.34" order="34" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb02.1" variable="i" concept="i" />
        <mention id="written_sb02.3" variable="i" concept="i" />
        <mention id="written_sb02.4" variable="i" concept="i" />
        <mention id="written_sb02.5" variable="y" concept="you" />
        <mention id="written_sb02.6" variable="y" concept="you" />
        <mention id="written_sb02.7" variable="i" concept="i" />
        <mention id="written_sb02.11" variable="i" concept="i" />
        <mention id="written_sb02.13" variable="i" concept="i" />
        <mention id="written_sb02.14" variable="i" concept="i" />
        <mention id="written_sb02.17" variable="p2" concept="proprietor" />
        <mention id="written_sb02.18" variable="m" concept="man" />
        <mention id="written_sb02.20" variable="y" concept="you" />
        <mention id="written_sb02.21" variable="i" concept="i" />
        <mention id="written_sb02.23" variable="y" concept="you" />
        <implicitrole id="written_sb02.24" parentvariable="s" parentconcept="same-01" argument="ARG2" />
        <mention id="written_sb02.26" variable="i" concept="i" />
        <mention id="written_sb02.28" variable="i" concept="i" />
        <mention id="written_sb02.29" variable="i" concept="i" />
        <mention id="written_sb02.31" variable="i" concept="i" />
        <mention id="written_sb02.32" variable="i" concept="i" />
        <mention id="written_sb02.33" variable="i" concept="i" />
        <implicitrole id="written_sb02.34" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sb02.34" parentvariable="t2" parentconcept="think-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb02.1" variable="p2" concept="piano" />
        <mention id="written_sb02.8" variable="p" concept="piano" />
        <mention id="written_sb02.9" variable="i" concept="it" />
        <implicitrole id="written_sb02.11" parentvariable="p" parentconcept="play-01" argument="ARG2" />
        <implicitrole id="written_sb02.25" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb02.1" variable="c" concept="come-04" />
        <mention id="written_sb02.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb02.3" variable="p" concept="person" />
        <mention id="written_sb02.4" variable="s" concept="she" />
        <mention id="written_sb02.8" variable="i" concept="i" />
        <mention id="written_sb02.10" variable="i" concept="i" />
        <mention id="written_sb02.13" variable="s" concept="she" />
        <mention id="written_sb02.26" variable="p" concept="person" />
        <mention id="written_sb02.28" variable="s" concept="she" />
        <mention id="written_sb02.29" variable="s2" concept="she" />
        <mention id="written_sb02.30" variable="s2" concept="she" />
        <mention id="written_sb02.32" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb02.6" variable="m" concept="money" />
        <mention id="written_sb02.7" variable="l" concept="little" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb02.8" variable="b" concept="bailiff" />
        <mention id="written_sb02.9" variable="h" concept="he" />
        <mention id="written_sb02.15" variable="b" concept="bailiff" />
        <mention id="written_sb02.16" variable="h2" concept="he" />
        <mention id="written_sb02.17" variable="h" concept="he" />
        <mention id="written_sb02.20" variable="i" concept="i" />
        <mention id="written_sb02.23" variable="h" concept="he" />
        <mention id="written_sb02.24" variable="i" concept="i" />
        <mention id="written_sb02.25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb02.8" variable="c" concept="come-01" />
        <mention id="written_sb02.15" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb02.13" variable="r" concept="receipt" />
        <mention id="written_sb02.14" variable="d" concept="document" />
        <mention id="written_sb02.17" variable="p" concept="paper" />
        <mention id="written_sb02.33" variable="r" concept="receipt" />
        <mention id="written_sb02.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb02.13" variable="a" concept="and" />
        <mention id="written_sb02.18" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb02.21" variable="s2" concept="strike-01" />
        <mention id="written_sb02.22" variable="i" concept="it" />
        <implicitrole id="written_sb02.23" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
