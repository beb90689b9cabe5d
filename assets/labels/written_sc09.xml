<document>
  <sentences docid="written_sc09">
    <amr id="written_sc09.1" order="1" />
    <amr id="written_sc09.2" order="2" />
    <amr id="written_sc09.3" order="3" />
    <amr id="written_sc09.4" order="4" />
    <amr id="written_sc09.5" order="5" />
    <amr id="written_sc09.6" order="6" />
    <amr id="written_sc09.7" order="7" />
    <amr id="written_sc09.8" order="8" />
    <amr id="written_sc09.9" order="9" />
    <amr id="written_sc09.10" order="10" />
    <amr id="written_sc09.11" order="11" />
    <amr id="written_sc09.12" order="12" />
    <amr id="written_sc09.13" order="13" />
    <amr id="written_sc09.14" order="14" />
    <amr id="written_sc09.15" order="15" />
    <amr id="written_sc09.16" order="16" />
    <amr id="written_sc09.17" order="17" />
    <amr id="written_sc09.18" order="18" />
    <amr id="written_sc09.19" order="19" />
    <amr id="written_sc09.20" order="20" />
    <amr id="written_sc09.21" order="21" />
    <amr id="written_sc09.22" order="22" />
    <amr id="written_sc09.23" order="23" />
    <amr id="written_sc09.24" order="24" />
    <amr id="written_sc09.25" order="25" />
    <amr id="written_sc09.26" order="26" />
    <amr id="written_sc09.27" order="27" />
    <amr id="written_sc09.28" order="28" />
    <amr id="written_sc09.29" order="29" />
    <amr id="written_sc09.30" order="30" />
    <amr id="written_sc09.31" order="31" />
    <amr id="written_sc09.32" order="32" />
    <amr id="written_sc09.33" order="33" />
    <amr id="written_sc09.34" order="34" />
    <amr id="written_sc09.35" order="35" />
    <amr id="written_sc09.36" order="36" />
    <amr id="written_sc09.37" order="37" />
    <amr id="written_sc09.38" order="38" />
    <amr id="written_sc09.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc09.1" variable="l" concept="little" />
        <mention id="written_sc09.2" variable="h" concept="he" />
        <mention id="written_sc09.4" variable="i" concept="i" />
        <mention id="written_sc09.5" variable="h2" concept="he" />
        <mention id="written_sc09.5" variable="y" concept="you" />
        <mention id="written_sc09.6" variable="y" concept="you" />
        <mention id="written_sc09.7" variable="h" concept="he" />
        <implicitrole id="written_sc09.9" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sc09.9" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sc09.11" variable="h" concept="he" />
        <mention id="written_sc09.13" variable="h" concept="he" />
        <mention id="written_sc09.15" variable="y" concept="you" />
        <mention id="written_sc09.16" variable="y" concept="you" />
        <mention id="written_sc09.17" variable="i" concept="i" />
        <mention id="written_sc09.18" variable="i" concept="i" />
        <mention id="written_sc09.19" variable="y" concept="you" />
        <mention id="written_sc09.21" variable="i" concept="i" />
        <mention id="written_sc09.25" variable="y" concept="you" />
        <mention id="written_sc09.26" variable="h" concept="he" />
        <mention id="written_sc09.27" variable="h" concept="he" />
        <mention id="written_sc09.34" variable="i" concept="i" />
        <mention id="written_sc09.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc09.1" variable="d" concept="day" />
        <mention id="written_sc09.2" variable="i" concept="it" />
        <mention id="written_sc09.4" variable="i2" concept="it" />
        <mention id="written_sc09.5" variable="i" concept="it" />
        <mention id="written_sc09.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc09.5" variable="p" concept="person" />
        <mention id="written_sc09.9" variable="p" concept="person" />
        <mention id="written_sc09.10" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc09.8" variable="s" concept="something" />
        <mention id="written_sc09.12" variable="b" concept="bird" />
        <mention id="written_sc09.13" variable="y" concept="you" />
        <mention id="written_sc09.14" variable="s2" concept="she" />
        <mention id="written_sc09.15" variable="i" concept="i" />
        <mention id="written_sc09.19" variable="i" concept="i" />
        <mention id="written_sc09.20" variable="i" concept="i" />
        <mention id="written_sc09.21" variable="y" concept="you" />
        <mention id="written_sc09.23" variable="w" concept="woodpecker" />
        <mention id="written_sc09.27" variable="y" concept="you" />
        <mention id="written_sc09.28" variable="s" concept="she" />
        <mention id="written_sc09.29" variable="i" concept="i" />
        <mention id="written_sc09.34" variable="y" concept="you" />
        <mention id="written_sc09.35" variable="s2" concept="she" />
        <implicitrole id="written_sc09.36" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_sc09.37" variable="s" concept="she" />
        <mention id="written_sc09.38" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc09.8" variable="t" concept="tap-01" />
        <mention id="written_sc09.12" variable="h" concept="hit-01" />
        <mention id="written_sc09.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc09.12" variable="t" concept="trunk" />
        <mention id="written_sc09.24" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc09.25" variable="o" concept="one" />
        <mention id="written_sc09.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sc09.28" variable="n" concept="night" />
        <implicitrole id="written_sc09.29" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_sc09.30" variable="i" concept="it" />
        <mention id="written_sc09.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc09.31" variable="l" concept="lamp" />
        <mention id="written_sc09.32" variable="i" concept="it" />
        <implicitrole id="written_sc09.34" parentvariable="s" parentconcept="show-01" argument="ARG1" />
        <mention id="written_sc09.36" variable="m" concept="moon" />
        <mention id="written_sc09.38" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sc09.36" variable="b" concept="branch" />
        <mention id="written_sc09.37" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
