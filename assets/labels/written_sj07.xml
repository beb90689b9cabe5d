<document>
  <sentences docid="written_sj07">
    <amr id="written_sj07.1" order="1" />
    <amr id="written_sj07.2" order="2" />
    <amr id="written_sj07.3" order="3" />
    <amr id="written_sj07.4" order="4" />
    <amr id="written_sj07.5" order="5" />
    <amr id="written_sj07.6" order="6" />
    <amr id="written_sj07.7" order="7" />
    <amr id="written_sj07.8" order="8" />
    <amr id="written_sj07.9" order="9" />
    <amr id="written_sj07.10" order="10" />
    <amr id="written_sj07.11" order="11" />
    <amr id="written_sj07.12" order="12" />
    <amr id="written_sj07.13" order="13" />
    <amr id="written_sj07.14" order="14" />
    <amr id="written_sj07.15" order="15" />
    <amr id="written_sj07.16" order="16" />
    <amr id="written_sj07.17" order="17" />
    <amr id="written_sj07.18" order="18" />
    <amr id="written_sj07.19" order="19" />
    <amr id="written_sj07.20" order="20" />
    <amr id="written_sj07.21" order="21" />
    <amr id="written_sj07.22" order="22" />
    <amr id="written_sj07.23" order="23" />
    <amr id="written_sj07.24" order="24" />
    <amr id="written_sj07.25" order="25" />
    <amr id="written_sj07.26" order="26" />
    <amr id="written_sj07.27" order="27" />
    <amr id="written_sj07.28" order="28" />
    <amr id="written_sj07.29" order="29" />
    <amr id="written_sj07.30" order="30" />
    <amr id="written_sj07.31" order="31" />
    <amr id="written_sj07.32" order="32" />
    <amr id="written_sj07.33" order="33" />
    <amr id="written_sj07.34" order="34" />
    <amr id="written_sj07.35" order="35" />
    <amr id="written_sj07.36" order="36" />
    <amr id="written_sj07.37" order="37" />
    <amr id="written_sj07.38" order="38" />
    <amr id="written_sj07.39" order="39" />
    <amr id="written_sj07.40" order="40" />
    <amr id="written_sj07.41" order="41" />
    <amr id="written_sj07.42" order="42" />
    <amr id="written_sj07.43" order="43" />
    <amr id="written_sj07.44" order="44" />
    <amr id="written_sj07.45" order="45" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sj07.1" variable="a" concept="animal" />
        <implicitrole id="written_sj07.1" parentvariable="c" parentconcept="complain-01" argument="ARG0" />
        <mention id="written_sj07.2" variable="h" concept="he" />
        <mention id="written_sj07.7" variable="h" concept="he" />
        <mention id="written_sj07.9" variable="p" concept="person" />
        <mention id="written_sj07.10" variable="i" concept="i" />
        <mention id="written_sj07.14" variable="h" concept="he" />
        <mention id="written_sj07.15" variable="h" concept="he" />
        <implicitrole id="written_sj07.16" parentvariable="s3" parentconcept="stare-01" argument="ARG1" />
        <implicitrole id="written_sj07.16" parentvariable="h2" parentconcept="hear-01" argument="ARG2" />
        <mention id="written_sj07.19" variable="y" concept="you" />
        <mention id="written_sj07.22" variable="h" concept="he" />
        <mention id="written_sj07.25" variable="h" concept="he" />
        <mention id="written_sj07.26" variable="h" concept="he" />
        <mention id="written_sj07.27" variable="h" concept="he" />
        <mention id="written_sj07.28" variable="h" concept="he" />
        <mention id="written_sj07.35" variable="h" concept="he" />
        <mention id="written_sj07.36" variable="h" concept="he" />
        <mention id="written_sj07.38" variable="p2" concept="person" />
        <mention id="written_sj07.40" variable="a" concept="another" />
        <mention id="written_sj07.41" variable="p" concept="petitioner" />
        <mention id="written_sj07.42" variable="h3" concept="he" />
        <mention id="written_sj07.44" variable="p" concept="person" />
        <mention id="written_sj07.45" variable="h" concept="he" />
        <implicitrole id="written_sj07.45" parentvariable="n" parentconcept="negotiate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sj07.1" variable="c" concept="complain-01" />
        <mention id="written_sj07.7" variable="c2" concept="complain-01" />
        <mention id="written_sj07.10" variable="m" concept="matter" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sj07.1" variable="p" concept="person" />
        <mention id="written_sj07.8" variable="p2" concept="person" />
        <mention id="written_sj07.9" variable="h" concept="he" />
        <mention id="written_sj07.10" variable="h" concept="he" />
        <implicitrole id="written_sj07.10" parentvariable="g" parentconcept="give-back-03" argument="ARG0" />
        <mention id="written_sj07.11" variable="h2" concept="he" />
        <mention id="written_sj07.12" variable="h2" concept="he" />
        <mention id="written_sj07.13" variable="h" concept="he" />
        <mention id="written_sj07.17" variable="h" concept="he" />
        <mention id="written_sj07.18" variable="h" concept="he" />
        <mention id="written_sj07.29" variable="h" concept="he" />
        <mention id="written_sj07.30" variable="h" concept="he" />
        <mention id="written_sj07.31" variable="h2" concept="he" />
        <mention id="written_sj07.32" variable="p" concept="person" />
        <mention id="written_sj07.35" variable="a" concept="authority" />
        <mention id="written_sj07.37" variable="p" concept="person" />
        <implicitrole id="written_sj07.38" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_sj07.40" variable="m" concept="man" />
        <mention id="written_sj07.41" variable="h" concept="he" />
        <mention id="written_sj07.42" variable="h" concept="he" />
        <mention id="written_sj07.42" variable="h2" concept="he" />
        <implicitrole id="written_sj07.45" parentvariable="n" parentconcept="negotiate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sj07.3" variable="s" concept="snail" />
        <implicitrole id="written_sj07.3" parentvariable="s2" parentconcept="slander-01" argument="ARG1" />
        <mention id="written_sj07.4" variable="t" concept="they" />
        <mention id="written_sj07.5" variable="t" concept="they" />
        <mention id="written_sj07.6" variable="t" concept="they" />
        <mention id="written_sj07.40" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sj07.3" variable="a2" concept="accuse-01" />
        <mention id="written_sj07.3" variable="s2" concept="slander-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sj07.3" variable="i" concept="i" />
        <mention id="written_sj07.39" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sj07.7" variable="f" concept="flowerpot" />
        <mention id="written_sj07.8" variable="i" concept="it" />
        <mention id="written_sj07.9" variable="i" concept="it" />
        <mention id="written_sj07.20" variable="f" concept="flowerpot" />
        <mention id="written_sj07.21" variable="i" concept="it" />
        <mention id="written_sj07.43" variable="p" concept="pot" />
        <mention id="written_sj07.44" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sj07.7" variable="f2" concept="family" />
        <implicitrole id="written_sj07.9" parentvariable="o" parentconcept="occupy-01" argument="ARG0" />
        <mention id="written_sj07.20" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sj07.8" variable="g2" concept="geranium" />
        <mention id="written_sj07.33" variable="g" concept="geranium" />
        <mention id="written_sj07.43" variable="g" concept="geranium" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sj07.9" variable="p3" concept="person" />
        <mention id="written_sj07.11" variable="i" concept="i" />
        <mention id="written_sj07.12" variable="y" concept="you" />
        <implicitrole id="written_sj07.14" parentvariable="w" parentconcept="warn-01" argument="ARG0" />
        <mention id="written_sj07.45" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sj07.11" variable="p" concept="person" />
        <mention id="written_sj07.12" variable="p" concept="person" />
        <mention id="written_sj07.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sj07.11" variable="w" concept="wall" />
        <mention id="written_sj07.41" variable="w" concept="wall" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sj07.11" variable="s" concept="say-01" />
        <mention id="written_sj07.14" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sj07.15" variable="b" concept="beetle" />
        <mention id="written_sj07.16" variable="s2" concept="she" />
        <mention id="written_sj07.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sj07.21" variable="r" concept="rise-01" />
        <mention id="written_sj07.22" variable="t2" concept="theory" />
        <implicitrole id="written_sj07.22" parentvariable="t3" parentconcept="think-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sj07.23" variable="b" concept="beetle" />
        <mention id="written_sj07.24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sj07.23" variable="f" concept="freethinker" />
        <mention id="written_sj07.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sj07.26" variable="d" concept="drop-01" />
        <mention id="written_sj07.27" variable="f" concept="fall-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sj07.27" variable="u" concept="under" />
        <mention id="written_sj07.28" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sj07.28" variable="t" concept="toad" />
        <mention id="written_sj07.29" variable="t" concept="toad" />
        <mention id="written_sj07.30" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sj07.31" variable="p2" concept="person" />
        <mention id="written_sj07.31" variable="p3" concept="person" />
        <mention id="written_sj07.32" variable="s" concept="somebody" />
        <mention id="written_sj07.33" variable="s" concept="she" />
        <mention id="written_sj07.34" variable="l2" concept="lady" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sj07.33" variable="w" concept="want-01" />
        <mention id="written_sj07.34" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sj07.36" variable="s" concept="shed" />
        <mention id="written_sj07.37" variable="t" concept="there" />
        <mention id="written_sj07.43" variable="s" concept="shed" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sj07.38" variable="s" concept="speak-01" />
        <mention id="written_sj07.39" variable="i" concept="it" />
        <mention id="written_sj07.39" variable="s" concept="speak-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
