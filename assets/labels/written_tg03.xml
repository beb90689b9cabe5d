<document>
  <sentences docid="written_tg03">
    <amr id="written_tg03.1" order="1" />
    <amr id="written_tg03.2" order="2" />
    <amr id="written_tg03.3" order="3" />
    <amr id="written_tg03.4" order="4" />
    <amr id="written_tg03.5" order="5" />
    <amr id="written_tg03.6" order="6" />
    <amr id="written_tg03.7" order="7" />
    <amr id="written_tg03.8" order="8" />
    <amr id="written_tg03.9" order="9" />
    <amr id="written_tg03.10" order="10" />
    <amr id="written_tg03.11" order="11" />
    <amr id="written_tg03.12" order="12" />
    <amr id="written_tg03.13" order="13" />
    <amr id="written_tg03.14" order="14" />
    <amr id="written_tg03.15" order="15" />
    <amr id="written_tg03.16" order="16" />
    <amr id="written_tg03.17" order="17" />
    <amr id="written_tg03.18" order="18" />
    <amr id="written_tg03.19" order="19" />
    <amr id="written_tg03.20" order="20" />
    <amr id="written_tg03.21" order="21" />
    <amr id="written_tg03.22" order="22" />
    <amr id="written_tg03.23" order="23" />
    <amr id="written_tg03.24" order="24" />
    <amr id="written_tg03.25" order="25" />
    <amr id="written_tg03.26" order="26" />
    <amr id="written_tg03.27" order="27" />
    <amr id="written_tg03.28" order="28" />
    <amr id="written_tg03.29" order="29" />
    <amr id="written_tg03.30" order="30" />
    <amr id="written_tg03.31" order="31" />
    <amr id="written_tg03.32" order="32" />
    <amr id="written_tg03.33" order="33" />
    <amr id="written_tg03.34" order="34" />
    <amr id="written_tg03.35" order="35" />
    <amr id="written_tg03.36" order="36" />
    <amr id="written_tg03.37" order="37" />
    <amr id="written_tg03.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tg03.1" variable="i" concept="i" />
        <mention id="written_tg03.2" variable="i" concept="i" />
        <mention id="written_tg03.8" variable="i" concept="i" />
        <implicitrole id="written_tg03.9" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <mention id="written_tg03.11" variable="y" concept="you" />
        <mention id="written_tg03.12" variable="i" concept="i" />
        <mention id="written_tg03.13" variable="i" concept="i" />
        <mention id="written_tg03.15" variable="i" concept="i" />
        <mention id="written_tg03.16" variable="i" concept="i" />
        <mention id="written_tg03.17" variable="i" concept="i" />
        <mention id="written_tg03.18" variable="i" concept="i" />
        <mention id="written_tg03.19" variable="i" concept="i" />
        <mention id="written_tg03.20" variable="i" concept="i" />
        <implicitrole id="written_tg03.21" parentvariable="s" parentconcept="shout-01" argument="ARG2" />
        <mention id="written_tg03.22" variable="i" concept="i" />
        <mention id="written_tg03.23" variable="i" concept="i" />
        <mention id="written_tg03.24" variable="i" concept="i" />
        <mention id="written_tg03.26" variable="i" concept="i" />
        <mention id="written_tg03.27" variable="i" concept="i" />
        <mention id="written_tg03.28" variable="i" concept="i" />
        <mention id="written_tg03.29" variable="i" concept="i" />
        <mention id="written_tg03.30" variable="i" concept="i" />
        <mention id="written_tg03.31" variable="i" concept="i" />
        <mention id="written_tg03.32" variable="i" concept="i" />
        <mention id="written_tg03.33" variable="i" concept="i" />
        <mention id="written_tg03.34" variable="i" concept="i" />
        <mention id="written_tg03.35" variable="i" concept="i" />
        <mention id="written_tg03.36" variable="i" concept="i" />
        <implicitrole id="written_tg03.36" parentvariable="t" parentconcept="treat-03" argument="ARG1" />
        <implicitrole id="written_tg03.37" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_tg03.38" variable="i" concept="i" />
        <implicitrole id="written_tg03.38" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tg03.1" variable="p" concept="person" />
        <mention id="written_tg03.8" variable="p2" concept="person" />
        <mention id="written_tg03.9" variable="h" concept="he" />
        <mention id="written_tg03.10" variable="y" concept="you" />
        <mention id="written_tg03.11" variable="i" concept="i" />
        <mention id="written_tg03.36" variable="d" concept="doctor" />
        <implicitrole id="written_tg03.36" parentvariable="t" parentconcept="treat-03" argument="ARG0" />
        <mention id="written_tg03.37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tg03.1" variable="g" concept="get-up-26" />
        <mention id="written_tg03.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tg03.2" variable="s2" concept="subject" />
        <mention id="written_tg03.3" variable="p" concept="practice-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tg03.4" variable="p" concept="person" />
        <mention id="written_tg03.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tg03.5" variable="m" concept="man" />
        <mention id="written_tg03.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tg03.5" variable="f" concept="faithful" />
        <implicitrole id="written_tg03.5" parentvariable="m2" parentconcept="mention-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tg03.6" variable="s" concept="see-01" />
        <implicitrole id="written_tg03.6" parentvariable="h2" parentconcept="hear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tg03.9" variable="a" concept="and" />
        <mention id="written_tg03.10" variable="i" concept="it" />
        <mention id="written_tg03.36" variable="t" concept="treat-03" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tg03.12" variable="c2" concept="clock" />
        <mention id="written_tg03.13" variable="i2" concept="it" />
        <mention id="written_tg03.14" variable="e" concept="engine" />
        <mention id="written_tg03.38" variable="c" concept="clock" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tg03.15" variable="p" concept="person" />
        <mention id="written_tg03.16" variable="s" concept="she" />
        <mention id="written_tg03.33" variable="p" concept="person" />
        <mention id="written_tg03.34" variable="s" concept="she" />
        <mention id="written_tg03.35" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tg03.17" variable="w" concept="world" />
        <mention id="written_tg03.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tg03.20" variable="m2" concept="man" />
        <mention id="written_tg03.21" variable="h" concept="he" />
        <mention id="written_tg03.23" variable="h" concept="he" />
        <mention id="written_tg03.24" variable="h" concept="he" />
        <implicitrole id="written_tg03.24" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tg03.25" variable="h" concept="he" />
        <mention id="written_tg03.26" variable="h" concept="he" />
        <mention id="written_tg03.27" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tg03.21" variable="h2" concept="have-degree-91" />
        <mention id="written_tg03.22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tg03.24" variable="a" concept="ask-01" />
        <implicitrole id="written_tg03.25" parentvariable="p" parentconcept="puzzle-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tg03.30" variable="a" concept="and" />
        <mention id="written_tg03.31" variable="s" concept="spectacle" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tg03.31" variable="s2" concept="swell-01" />
        <mention id="written_tg03.32" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tg03.36" variable="w" concept="write-01" />
        <implicitrole id="written_tg03.37" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
