<document>
  <sentences docid="written_td01">
    <amr id="written_td01.1" order="1" />
    <amr id="written_td01.2" order="2" />
    <amr id="written_td01.3" order="3" />
    <amr id="written_td01.4" order="4" />
    <amr id="written_td01.5" order="5" />
    <amr id="written_td01.6" order="6" />
    <amr id="written_td01.7" order="7" />
    <amr id="written_td01.8" order="8" />
    <amr id="written_td01.9" order="9" />
    <amr id="written_td01.10" order="10" />
    <amr id="written_td01.11" order="11" />
    <amr id="written_td01.12" order="12" />
    <amr id="written_td01.13" order="13" />
    <amr id="written_td01.14" order="14" />
    <amr id="written_td01.15" order="15" />
    <amr id="written_td01.16" order="16" />
    <amr id="written_td01.17" order="17" />
    <amr id="written_td01.18" order="18" />
    <amr id="written_td01.19" order="19" />
    <amr id="written_td01.20" order="20" />
    <amr id="written_td01.21" order="21" />
    <amr id="written_td01.22" order="22" />
    <amr id="written_td01.23" order="23" />
    <amr id="written_td01.24" order="24" />
    <amr id="written_td01.25" order="25" />
    <amr id="written_td01.26" order="26" />
    <amr id="written_td01.27" order="27" />
    <amr id="written_td01.28" order="28" />
    <amr id="written_td01.29" order="29" />
    <amr id="written_td01.30" order="30" />
    <amr id="written_td01.31" order="31" />
    <amr id="written_td01.32" order="32" />
    <amr id="written_td01.33" order="33" />
    <amr id="written_td01.34" order="34" />
    <amr id="written_td01.35" order="35" />
    <amr id="written_td01.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_td01.1" variable="b" concept="brigade" />
        <implicitrole id="written_td01.2" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_td01.4" variable="w" concept="we" />
        <mention id="written_td01.6" variable="w" concept="we" />
        <implicitrole id="written_td01.7" parentvariable="a2" parentconcept="agree-01" argument="ARG0" />
        <mention id="written_td01.12" variable="f" concept="fireman" />
        <mention id="written_td01.24" variable="c" concept="corps" />
        <mention id="written_td01.31" variable="b" concept="brigade" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_td01.1" variable="c2" concept="city" />
        <implicitrole id="written_td01.11" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_td01.28" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_td01.1" variable="p2" concept="pump" />
        <mention id="written_td01.27" variable="p" concept="pump" />
        <mention id="written_td01.31" variable="e" concept="engine" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_td01.1" variable="h2" concept="have-03" />
        <mention id="written_td01.2" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_td01.2" variable="m" concept="man" />
        <mention id="written_td01.3" variable="h" concept="he" />
        <mention id="written_td01.6" variable="i" concept="i" />
        <implicitrole id="written_td01.8" parentvariable="d" parentconcept="discuss-01" argument="ARG2" />
        <mention id="written_td01.15" variable="p" concept="person" />
        <mention id="written_td01.17" variable="y" concept="you" />
        <mention id="written_td01.21" variable="p" concept="person" />
        <implicitrole id="written_td01.22" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_td01.23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_td01.2" variable="m2" concept="medal" />
        <mention id="written_td01.33" variable="m" concept="medal" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_td01.3" variable="m" concept="man" />
        <mention id="written_td01.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_td01.3" variable="i" concept="inn" />
        <mention id="written_td01.25" variable="i" concept="inn" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_td01.3" variable="p" concept="person" />
        <mention id="written_td01.4" variable="g" concept="gentleman" />
        <mention id="written_td01.11" variable="p" concept="person" />
        <mention id="written_td01.20" variable="p" concept="person" />
        <mention id="written_td01.21" variable="h" concept="honour" />
        <mention id="written_td01.21" variable="y2" concept="you" />
        <implicitrole id="written_td01.21" parentvariable="s2" parentconcept="salute-01" argument="ARG1" />
        <mention id="written_td01.22" variable="p2" concept="person" />
        <mention id="written_td01.26" variable="p" concept="person" />
        <mention id="written_td01.27" variable="h" concept="he" />
        <mention id="written_td01.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_td01.3" variable="f" concept="feast" />
        <mention id="written_td01.11" variable="d3" concept="day" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_td01.5" variable="c" concept="city" />
        <mention id="written_td01.36" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_td01.6" variable="p" concept="person" />
        <mention id="written_td01.36" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_td01.7" variable="s2" concept="shed" />
        <mention id="written_td01.8" variable="i" concept="it" />
        <implicitrole id="written_td01.8" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_td01.9" variable="t" concept="thing" />
        <mention id="written_td01.16" variable="i" concept="it" />
        <mention id="written_td01.24" variable="s" concept="shed" />
        <mention id="written_td01.34" variable="s" concept="shed" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_td01.7" variable="c3" concept="city" />
        <mention id="written_td01.8" variable="p" concept="person" />
        <mention id="written_td01.9" variable="h" concept="he" />
        <mention id="written_td01.10" variable="h" concept="he" />
        <mention id="written_td01.14" variable="m" concept="man" />
        <mention id="written_td01.15" variable="y" concept="you" />
        <mention id="written_td01.17" variable="i" concept="i" />
        <mention id="written_td01.18" variable="y" concept="you" />
        <mention id="written_td01.23" variable="i2" concept="incendiary" />
        <mention id="written_td01.29" variable="p" concept="person" />
        <mention id="written_td01.30" variable="i" concept="i" />
        <mention id="written_td01.31" variable="h" concept="he" />
        <mention id="written_td01.34" variable="p" concept="proprietor" />
        <mention id="written_td01.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_td01.8" variable="a3" concept="accept-01" />
        <mention id="written_td01.19" variable="a" concept="agree-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_td01.8" variable="h" concept="helmet" />
        <mention id="written_td01.35" variable="h3" concept="helmet" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_td01.9" variable="a" concept="and" />
        <mention id="written_td01.10" variable="s" concept="scene" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_td01.9" variable="s" concept="square" />
        <mention id="written_td01.25" variable="s" concept="square" />
        <mention id="written_td01.29" variable="s" concept="square" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_td01.12" variable="c" concept="church" />
        <mention id="written_td01.27" variable="c" concept="church" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_td01.17" variable="m" concept="match" />
        <mention id="written_td01.34" variable="m2" concept="match" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_td01.21" variable="n2" concept="nothing" />
        <mention id="written_td01.22" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_td01.26" variable="f" concept="flame-01" />
        <mention id="written_td01.28" variable="b" concept="blaze" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_td01.27" variable="p2" concept="priest" />
        <mention id="written_td01.33" variable="p" concept="priest" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
