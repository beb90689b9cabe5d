<document>
  <sentences docid="written_sb08">
    <amr id="written_sb08.1" order="1" />
    <amr id="written_sb08.2" order="2" />
    <amr id="written_sb08.3" order="3" />
    <amr id="written_sb08.4" order="4" />
    <amr id="written_sb08.5" order="5" />
    <amr id="written_sb08.6" order="6" />
    <amr id="written_sb08.7" order="7" />
    <amr id="written_sb08.8" order="8" />
    <amr id="written_sb08.9" order="9" />
    <amr id="written_sb08.10" order="10" />
    <amr id="written_sb08.11" order="11" />
    <amr id="written_sb08.12" order="12" />
    <amr id="written_sb08.13" order="13" />
    <amr id="written_sb08.14" order="14" />
    <amr id="written_sb08.15" order="15" />
    <amr id="written_sb08.16" order="16" />
    <amr id="written_sb08.17" order="17" />
    <amr id="written_sb08.18" order="18" />
    <amr id="written_sb08.19" order="19" />
    <amr id="written_sb08.20" order="20" />
    <amr id="written_sb08.21" order="21" />
    <amr id="written_sb08.22" order="22" />
    <amr id="written_sb08.23" order="23" />
    <amr id="written_sb08.24" order="24" />
    <amr id="written_sb08.25" order="25" />
    <amr id="written_sb08.26" order="26" />
    <amr id="written_sb08.27" order="27" />
    <amr id="written_sb08.28" order="28" />
    <amr id="written_sb08.29" order="29" />
    <amr id="written_sb08.30" order="30" />
    <amr id="written_sb08.31" order="31" />
    <amr id="written_sb08.32" order="32" />
    <amr id="written_sb08.33" order="33" />
    <amr id="written_sb08.34" order="34" />
    <amr id="written_sb08.35" order="35" />
    <amr id="written_sb08.36" order="36" />
    <amr id="written_sb08.37" order="37" />
    <amr id="written_sb08.38" order="38" />
    <amr id="written_sb08.39" order="39" />
    <amr id="written_sb08.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb08.1" variable="i2" concept="i" />
        <mention id="written_sb08.2" variable="i" concept="i" />
        <mention id="written_sb08.3" variable="i" concept="i" />
        <mention id="written_sb08.6" variable="y" concept="you" />
        <mention id="written_sb08.7" variable="i" concept="i" />
        <mention id="written_sb08.8" variable="y" concept="you" />
        <mention id="written_sb08.10" variable="i" concept="i" />
        <mention id="written_sb08.14" variable="i" concept="i" />
        <implicitrole id="written_sb08.15" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sb08.17" variable="i" concept="i" />
        <mention id="written_sb08.20" variable="y" concept="you" />
        <mention id="written_sb08.31" variable="i" concept="i" />
        <mention id="written_sb08.32" variable="i" concept="i" />
        <mention id="written_sb08.34" variable="i" concept="i" />
        <mention id="written_sb08.35" variable="i" concept="i" />
        <mention id="written_sb08.36" variable="i" concept="i" />
        <implicitrole id="written_sb08.38" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sb08.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb08.1" variable="c" concept="company" />
        <mention id="written_sb08.31" variable="c" concept="company" />
        <implicitrole id="written_sb08.33" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb08.2" variable="p" concept="person" />
        <mention id="written_sb08.3" variable="h" concept="he" />
        <mention id="written_sb08.36" variable="p" concept="person" />
        <mention id="written_sb08.38" variable="s2" concept="sir" />
        <mention id="written_sb08.39" variable="h" concept="he" />
        <mention id="written_sb08.40" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb08.4" variable="w" concept="widow" />
        <mention id="written_sb08.6" variable="s" concept="she" />
        <mention id="written_sb08.8" variable="s2" concept="she" />
        <mention id="written_sb08.12" variable="w2" concept="widow" />
        <mention id="written_sb08.13" variable="s" concept="she" />
        <mention id="written_sb08.15" variable="m" concept="madam" />
        <mention id="written_sb08.16" variable="i" concept="i" />
        <mention id="written_sb08.18" variable="y" concept="you" />
        <mention id="written_sb08.18" variable="y2" concept="you" />
        <mention id="written_sb08.19" variable="i" concept="i" />
        <mention id="written_sb08.22" variable="s" concept="she" />
        <mention id="written_sb08.23" variable="i" concept="i" />
        <mention id="written_sb08.25" variable="i" concept="i" />
        <mention id="written_sb08.30" variable="i" concept="i" />
        <implicitrole id="written_sb08.31" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_sb08.32" variable="s4" concept="she" />
        <mention id="written_sb08.33" variable="s2" concept="she" />
        <mention id="written_sb08.34" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb08.4" variable="b" concept="barn" />
        <mention id="written_sb08.5" variable="i" concept="it" />
        <mention id="written_sb08.11" variable="r" concept="ruin" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb08.8" variable="o" concept="offer-01" />
        <mention id="written_sb08.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb08.11" variable="f" concept="farm" />
        <implicitrole id="written_sb08.27" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb08.11" variable="f2" concept="field" />
        <mention id="written_sb08.22" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb08.15" variable="f" concept="fire" />
        <mention id="written_sb08.16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb08.16" variable="l" concept="light-04" />
        <mention id="written_sb08.17" variable="t" concept="this" />
        <implicitrole id="written_sb08.19" parentvariable="u" parentconcept="use-01" argument="ARG2" />
        <implicitrole id="written_sb08.21" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sb08.22" variable="r" concept="roof" />
        <mention id="written_sb08.23" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sb08.23" variable="p" concept="person" />
        <mention id="written_sb08.25" variable="h" concept="he" />
        <mention id="written_sb08.26" variable="h2" concept="he" />
        <mention id="written_sb08.27" variable="h" concept="he" />
        <mention id="written_sb08.29" variable="h" concept="he" />
        <mention id="written_sb08.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sb08.33" variable="c3" concept="check" />
        <mention id="written_sb08.34" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sb08.35" variable="r" concept="report" />
        <mention id="written_sb08.40" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
