<document>
  <sentences docid="written_tc07">
    <amr id="written_tc07.1" order="1" />
    <amr id="written_tc07.2" order="2" />
    <amr id="written_tc07.3" order="3" />
    <amr id="written_tc07.4" order="4" />
    <amr id="written_tc07.5" order="5" />
    <amr id="written_tc07.6" order="6" />
    <amr id="written_tc07.7" order="7" />
    <amr id="written_tc07.8" order="8" />
    <amr id="written_tc07.9" order="9" />
    <amr id="written_tc07.10" order="10" />
    <amr id="written_tc07.11" order="11" />
    <amr id="written_tc07.12" order="12" />
    <amr id="written_tc07.13" order="13" />
    <amr id="written_tc07.14" order="14" />
    <amr id="written_tc07.15" order="15" />
    <amr id="written_tc07.16" order="16" />
    <amr id="written_tc07.17" order="17" />
    <amr id="written_tc07.18" order="18" />
    <amr id="written_tc07.19" order="19" />
    <amr id="written_tc07.20" order="20" />
    <amr id="written_tc07.21" order="21" />
    <amr id="written_tc07.22" order="22" />
    <amr id="written_tc07.23" order="23" />
    <amr id="written_tc07.24" order="24" />
    <amr id="written_tc07.25" order="25" />
    <amr id="written_tc07.26" order="26" />
    <amr id="written_tc07.27" order="27" />
    <amr id="written_tc07.28" order="28" />
    <amr id="written_tc07.29" order="29" />
    <amr id="written_tc07.30" order="30" />
    <amr id="written_tc07.31" order="31" />
    <amr id="written_tc07.32" order="32" />
    <amr id="written_tc07.33" order="33" />
    <amr id="written_tc07.34" order="34" />
    <amr id="written_tc07.35" order="35" />
    <amr id="written_tc07.36" order="36" />
    <amr id="written_tc07.37" order="37" />
    <amr id="written_tc07.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tc07.1" variable="h2" concept="hermit" />
        <mention id="written_tc07.2" variable="h2" concept="he" />
        <mention id="written_tc07.3" variable="h" concept="he" />
        <implicitrole id="written_tc07.3" parentvariable="h2" parentconcept="humiliate-01" argument="ARG1" />
        <mention id="written_tc07.4" variable="h" concept="he" />
        <mention id="written_tc07.5" variable="m" concept="man" />
        <mention id="written_tc07.7" variable="h" concept="hermit" />
        <mention id="written_tc07.8" variable="p" concept="person" />
        <mention id="written_tc07.9" variable="y" concept="you" />
        <mention id="written_tc07.11" variable="p" concept="person" />
        <mention id="written_tc07.12" variable="h" concept="he" />
        <mention id="written_tc07.14" variable="i" concept="i" />
        <mention id="written_tc07.18" variable="s" concept="solitary" />
        <mention id="written_tc07.19" variable="h" concept="he" />
        <mention id="written_tc07.20" variable="h" concept="he" />
        <implicitrole id="written_tc07.20" parentvariable="i" parentconcept="inquire-01" argument="ARG0" />
        <mention id="written_tc07.21" variable="i" concept="i" />
        <mention id="written_tc07.22" variable="i" concept="i" />
        <mention id="written_tc07.27" variable="i" concept="i" />
        <implicitrole id="written_tc07.30" parentvariable="c2" parentconcept="converse-01" argument="ARG0" />
        <mention id="written_tc07.32" variable="y" concept="you" />
        <implicitrole id="written_tc07.33" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <mention id="written_tc07.34" variable="h" concept="hermit" />
        <mention id="written_tc07.36" variable="p2" concept="person" />
        <implicitrole id="written_tc07.36" parentvariable="c2" parentconcept="complain-01" argument="ARG0" />
        <mention id="written_tc07.38" variable="a2" concept="anchorite" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tc07.1" variable="m" concept="mountain" />
        <mention id="written_tc07.38" variable="m" concept="mountain" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tc07.2" variable="t" concept="turn-out-11" />
        <mention id="written_tc07.3" variable="h2" concept="humiliate-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tc07.4" variable="a3" concept="angel" />
        <mention id="written_tc07.20" variable="a2" concept="angel" />
        <mention id="written_tc07.24" variable="m" concept="messenger" />
        <mention id="written_tc07.25" variable="y" concept="you" />
        <mention id="written_tc07.26" variable="i" concept="i" />
        <implicitrole id="written_tc07.27" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_tc07.28" variable="s" concept="spirit" />
        <mention id="written_tc07.28" variable="h" concept="he" />
        <implicitrole id="written_tc07.30" parentvariable="c2" parentconcept="converse-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tc07.4" variable="h2" concept="house" />
        <mention id="written_tc07.7" variable="h2" concept="house" />
        <mention id="written_tc07.8" variable="t" concept="this" />
        <mention id="written_tc07.8" variable="i" concept="it" />
        <implicitrole id="written_tc07.9" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_tc07.18" variable="p" concept="palace" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tc07.6" variable="b" concept="bishop" />
        <implicitrole id="written_tc07.8" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_tc07.8" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tc07.10" variable="p" concept="prelate" />
        <mention id="written_tc07.11" variable="h2" concept="he" />
        <mention id="written_tc07.14" variable="l" concept="lord" />
        <mention id="written_tc07.15" variable="i" concept="i" />
        <mention id="written_tc07.16" variable="y" concept="you" />
        <mention id="written_tc07.17" variable="i" concept="i" />
        <mention id="written_tc07.19" variable="p" concept="person" />
        <mention id="written_tc07.23" variable="m" concept="man" />
        <mention id="written_tc07.27" variable="h2" concept="he" />
        <mention id="written_tc07.29" variable="b" concept="bishop" />
        <mention id="written_tc07.30" variable="h" concept="he" />
        <mention id="written_tc07.31" variable="i" concept="i" />
        <mention id="written_tc07.33" variable="i" concept="i" />
        <mention id="written_tc07.34" variable="y" concept="you" />
        <mention id="written_tc07.36" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tc07.9" variable="c2" concept="carp" />
        <mention id="written_tc07.11" variable="f" concept="fish" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tc07.19" variable="a" concept="and" />
        <implicitrole id="written_tc07.19" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tc07.21" variable="r" concept="root" />
        <mention id="written_tc07.32" variable="r" concept="root" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tc07.25" variable="w" concept="we" />
        <mention id="written_tc07.35" variable="t" concept="they" />
        <mention id="written_tc07.37" variable="t" concept="they" />
        <mention id="written_tc07.37" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tc07.25" variable="p" concept="put-01" />
        <mention id="written_tc07.31" variable="i2" concept="it" />
        <mention id="written_tc07.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tc07.29" variable="s" concept="shawl" />
        <mention id="written_tc07.38" variable="s2" concept="shawl" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tc07.33" variable="g" concept="give-up-07" />
        <mention id="written_tc07.34" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
