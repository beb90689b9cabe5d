<document>
  <sentences docid="written_sg09">
    <amr id="written_sg09.1" order="1" />
    <amr id="written_sg09.2" order="2" />
    <amr id="written_sg09.3" order="3" />
    <amr id="written_sg09.4" order="4" />
    <amr id="written_sg09.5" order="5" />
    <amr id="written_sg09.6" order="6" />
    <amr id="written_sg09.7" order="7" />
    <amr id="written_sg09.8" order="8" />
    <amr id="written_sg09.9" order="9" />
    <amr id="written_sg09.10" order="10" />
    <amr id="written_sg09.11" order="11" />
    <amr id="written_sg09.12" order="12" />
    <amr id="written_sg09.13" order="13" />
    <amr id="written_sg09.14" order="14" />
    <amr id="written_sg09.15" order="15" />
    <amr id="written_sg09.16" order="16" />
    <amr id="written_sg09.17" order="17" />
    <amr id="written_sg09.18" order="18" />
    <amr id="written_sg09.19" order="19" />
    <amr id="written_sg09.20" order="20" />
    <amr id="written_sg09.21" order="21" />
    <amr id="written_sg09.22" order="22" />
    <amr id="written_sg09.23" order="23" />
    <amr id="written_sg09.24" order="24" />
    <amr id="written_sg09.25" order="25" />
    <amr id="written_sg09.26" order="26" />
    <amr id="written_sg09.27" order="27" />
    <amr id="written_sg09.28" order="28" />
    <amr id="written_sg09.29" order="29" />
    <amr id="written_sg09.30" order="30" />
    <amr id="written_sg09.31" order="31" />
    <amr id="written_sg09.32" order="32" />
    <amr id="written_sg09.33" order="33" />
    <amr id="written_sg09.34" order="34" />
    <amr id="written_sg09.35" order="35" />
    <amr id="written_sg09.36" order="36" />
    <amr id="written_sg09.37" order="37" />
    <amr id="written_sg09.38" order="38" />
    <amr id="written_sg09.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sg09.1" variable="w" concept="woman" />
        <mention id="written_sg09.2" variable="s2" concept="she" />
        <mention id="written_sg09.3" variable="s" concept="she" />
        <mention id="written_sg09.4" variable="s" concept="she" />
        <mention id="written_sg09.5" variable="y" concept="you" />
        <mention id="written_sg09.6" variable="s" concept="she" />
        <mention id="written_sg09.9" variable="s" concept="she" />
        <mention id="written_sg09.10" variable="s2" concept="she" />
        <mention id="written_sg09.17" variable="p" concept="person" />
        <implicitrole id="written_sg09.18" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg09.23" variable="y" concept="you" />
        <mention id="written_sg09.24" variable="i" concept="i" />
        <mention id="written_sg09.25" variable="i" concept="i" />
        <mention id="written_sg09.26" variable="s" concept="she" />
        <mention id="written_sg09.33" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sg09.1" variable="m" concept="make-over-22" />
        <mention id="written_sg09.14" variable="w2" concept="work-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sg09.2" variable="c" concept="courtyard" />
        <mention id="written_sg09.30" variable="c" concept="courtyard" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sg09.3" variable="i" concept="i" />
        <implicitrole id="written_sg09.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sg09.8" variable="y" concept="you" />
        <mention id="written_sg09.10" variable="i" concept="i" />
        <mention id="written_sg09.15" variable="i" concept="i" />
        <mention id="written_sg09.16" variable="i" concept="i" />
        <mention id="written_sg09.18" variable="i" concept="i" />
        <mention id="written_sg09.20" variable="y" concept="you" />
        <implicitrole id="written_sg09.21" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sg09.22" variable="y" concept="you" />
        <mention id="written_sg09.25" variable="y" concept="you" />
        <mention id="written_sg09.26" variable="i" concept="i" />
        <mention id="written_sg09.28" variable="i" concept="i" />
        <mention id="written_sg09.29" variable="i" concept="i" />
        <mention id="written_sg09.31" variable="i" concept="i" />
        <mention id="written_sg09.32" variable="i" concept="i" />
        <mention id="written_sg09.38" variable="i" concept="i" />
        <mention id="written_sg09.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sg09.3" variable="s2" concept="string" />
        <mention id="written_sg09.25" variable="s" concept="string" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sg09.7" variable="s" concept="someone" />
        <mention id="written_sg09.8" variable="i" concept="it" />
        <mention id="written_sg09.8" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sg09.11" variable="m" concept="mattress" />
        <mention id="written_sg09.12" variable="i" concept="it" />
        <mention id="written_sg09.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sg09.14" variable="w" concept="woman" />
        <mention id="written_sg09.15" variable="t" concept="they" />
        <implicitrole id="written_sg09.15" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sg09.16" variable="o" concept="one" />
        <mention id="written_sg09.17" variable="i" concept="it" />
        <mention id="written_sg09.19" variable="i" concept="it" />
        <mention id="written_sg09.20" variable="i" concept="it" />
        <mention id="written_sg09.33" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sg09.20" variable="p" concept="person" />
        <mention id="written_sg09.29" variable="p" concept="person" />
        <mention id="written_sg09.30" variable="s" concept="she" />
        <mention id="written_sg09.33" variable="p2" concept="person" />
        <implicitrole id="written_sg09.39" parentvariable="b" parentconcept="bear-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sg09.21" variable="p" concept="person" />
        <mention id="written_sg09.22" variable="p" concept="person" />
        <mention id="written_sg09.23" variable="h" concept="he" />
        <mention id="written_sg09.28" variable="p" concept="person" />
        <mention id="written_sg09.29" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sg09.26" variable="c" concept="catch-01" />
        <mention id="written_sg09.26" variable="t" concept="triumph-01" />
      </identchain>
      <identchain relationid="rel-12">
        <implicitrole id="written_sg09.31" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <mention id="written_sg09.32" variable="w" concept="woman" />
        <implicitrole id="written_sg09.38" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sg09.33" variable="m" concept="make-02" />
        <mention id="written_sg09.35" variable="t" concept="that" />
        <mention id="written_sg09.37" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
