<document>
  <sentences docid="written_sc04">
    <amr id="written_sc04.1" order="1" />
    <amr id="written_sc04.2" order="2" />
    <amr id="written_sc04.3" order="3" />
    <amr id="written_sc04.4" order="4" />
    <amr id="written_sc04.5" order="5" />
    <amr id="written_sc04.6" order="6" />
    <amr id="written_sc04.7" order="7" />
    <amr id="written_sc04.8" order="8" />
    <amr id="written_sc04.9" order="9" />
    <amr id="written_sc04.10" order="10" />
    <amr id="written_sc04.11" order="11" />
    <amr id="written_sc04.12" order="12" />
    <amr id="written_sc04.13" order="13" />
    <amr id="written_sc04.14" order="14" />
    <amr id="written_sc04.15" order="15" />
    <amr id="written_sc04.16" order="16" />
    <amr id="written_sc04.17" order="17" />
    <amr id="written_sc04.18" order="18" />
    <amr id="written_sc04.19" order="19" />
    <amr id="written_sc04.20" order="20" />
    <amr id="written_sc04.21" order="21" />
    <amr id="written_sc04.22" order="22" />
    <amr id="written_sc04.23" order="23" />
    <amr id="written_sc04.24" order="24" />
    <amr id="written_sc04.25" order="25" />
    <amr id="written_sc04.26" order="26" />
    <amr id="written_sc04.27" order="27" />
    <amr id="written_sc04.28" order="28" />
    <amr id="written_sc04.29" order="29" />
    <amr id="written_sc04.30" order="30" />
    <amr id="written_sc04.31" order="31" />
    <amr id="written_sc04.32" order="32" />
    <amr id="written_sc04.33" order="33" />
    <amr id="written_sc04.34" order="34" />
    <amr id="written_sc04.35" order="35" />
    <amr id="written_sc04.36" order="36" />
    <amr id="written_sc04.37" order="37" />
    <amr id="written_sc04.38" order="38" />
    <amr id="written_sc04.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc04.1" variable="p" concept="person" />
        <mention id="written_sc04.2" variable="h" concept="he" />
        <mention id="written_sc04.3" variable="h2" concept="he" />
        <mention id="written_sc04.4" variable="h" concept="he" />
        <mention id="written_sc04.5" variable="h2" concept="he" />
        <mention id="written_sc04.5" variable="y" concept="you" />
        <mention id="written_sc04.6" variable="y" concept="you" />
        <mention id="written_sc04.7" variable="i" concept="i" />
        <implicitrole id="written_sc04.8" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="written_sc04.9" variable="h" concept="he" />
        <mention id="written_sc04.11" variable="y" concept="you" />
        <mention id="written_sc04.16" variable="i" concept="i" />
        <mention id="written_sc04.27" variable="y" concept="you" />
        <implicitrole id="written_sc04.28" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_sc04.29" variable="a2" concept="animal" />
        <mention id="written_sc04.34" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc04.1" variable="d" concept="drum" />
        <mention id="written_sc04.2" variable="i" concept="it" />
        <mention id="written_sc04.4" variable="d" concept="drum" />
        <implicitrole id="written_sc04.4" parentvariable="p3" parentconcept="put-01" argument="ARG2" />
        <mention id="written_sc04.9" variable="d" concept="drum" />
        <implicitrole id="written_sc04.10" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_sc04.12" variable="d" concept="drum" />
        <mention id="written_sc04.13" variable="i" concept="it" />
        <mention id="written_sc04.21" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc04.1" variable="a" concept="animal" />
        <mention id="written_sc04.6" variable="l" concept="leopard" />
        <mention id="written_sc04.10" variable="p" concept="person" />
        <mention id="written_sc04.11" variable="i" concept="i" />
        <mention id="written_sc04.12" variable="i" concept="i" />
        <mention id="written_sc04.13" variable="y" concept="you" />
        <mention id="written_sc04.17" variable="y" concept="you" />
        <mention id="written_sc04.18" variable="l" concept="leopard" />
        <mention id="written_sc04.19" variable="h" concept="he" />
        <mention id="written_sc04.27" variable="h" concept="he" />
        <mention id="written_sc04.28" variable="i" concept="i" />
        <mention id="written_sc04.29" variable="h" concept="he" />
        <mention id="written_sc04.30" variable="p" concept="person" />
        <mention id="written_sc04.31" variable="h" concept="he" />
        <mention id="written_sc04.35" variable="i" concept="i" />
        <mention id="written_sc04.36" variable="y" concept="you" />
        <mention id="written_sc04.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc04.2" variable="p" concept="person" />
        <mention id="written_sc04.3" variable="p" concept="person" />
        <mention id="written_sc04.11" variable="p" concept="person" />
        <mention id="written_sc04.14" variable="s" concept="she" />
        <mention id="written_sc04.16" variable="p" concept="person" />
        <mention id="written_sc04.20" variable="s2" concept="she" />
        <mention id="written_sc04.21" variable="s2" concept="she" />
        <mention id="written_sc04.22" variable="s2" concept="she" />
        <mention id="written_sc04.23" variable="s" concept="she" />
        <mention id="written_sc04.25" variable="s" concept="she" />
        <mention id="written_sc04.27" variable="s3" concept="she" />
        <mention id="written_sc04.30" variable="l" concept="lady" />
        <mention id="written_sc04.31" variable="s" concept="she" />
        <mention id="written_sc04.32" variable="y" concept="you" />
        <mention id="written_sc04.34" variable="y" concept="you" />
        <mention id="written_sc04.35" variable="y" concept="you" />
        <mention id="written_sc04.36" variable="s2" concept="she" />
        <mention id="written_sc04.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc04.5" variable="p" concept="person" />
        <implicitrole id="written_sc04.7" parentvariable="q" parentconcept="quiet-04" argument="ARG1" />
        <implicitrole id="written_sc04.7" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <mention id="written_sc04.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc04.7" variable="b2" concept="bee" />
        <mention id="written_sc04.8" variable="t" concept="they" />
        <mention id="written_sc04.9" variable="t" concept="they" />
        <implicitrole id="written_sc04.18" parentvariable="h2" parentconcept="hum-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc04.7" variable="b" concept="bring-01" />
        <mention id="written_sc04.8" variable="b" concept="bring-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sc04.28" variable="y" concept="yam" />
        <mention id="written_sc04.29" variable="t" concept="they" />
        <implicitrole id="written_sc04.35" parentvariable="f" parentconcept="feed-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc04.28" variable="s" concept="send-01" />
        <mention id="written_sc04.29" variable="s" concept="send-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sc04.29" variable="s4" concept="shell" />
        <mention id="written_sc04.39" variable="s" concept="shell" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sc04.32" variable="d" concept="die-01" />
        <mention id="written_sc04.33" variable="s2" concept="so" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
