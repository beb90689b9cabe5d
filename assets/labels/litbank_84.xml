<document>
  <sentences docid="litbank_84">
    <amr id="litbank_84.1" order="1" />
    <amr id="litbank_84.2" order="2" />
    <amr id="litbank_84.3" order="3" />
    <amr id="litbank_84.4" order="4" />
    <amr id="litbank_84.5" order="5" />
    <amr id="litbank_84.6" order="6" />
    <amr id="litbank_84.7" order="7" />
    <amr id="litbank_84.8" order="8" />
    <amr id="litbank_84.9" order="9" />
    <amr id="litbank_84.10" order="10" />
    <amr id="litbank_84.11" order="11" />
    <amr id="litbank_84.12" order="12" />
    <amr id="litbank_84.13" order="13" />
    <amr id="litbank_84.14" order="14" />
    <amr id="litbank_84.15" order="15" />
    <amr id="litbank_84.16" order="16" />
    <amr id="litbank_84.17" order="17" />
    <amr id="litbank_84.18" order="18" />
    <amr id="litbank_84.19" order="19" />
    <amr id="litbank_84.20" order="20" />
    <amr id="litbank_84.21" order="21" />
    <amr id="litbank_84.22" order="22" />
    <amr id="litbank_84.23" order="23" />
    <amr id="litbank_84.24" order="24" />
    <amr id="litbank_84.25" order="25" />
    <amr id="litbank_84.26" order="26" />
    <amr id="litbank_84.27" order="27" />
    <amr id="litbank_84.28" order="28" />
    <amr id="litbank_84.29" order="29" />
    <amr id="litbank_84.30" order="30" />
    <amr id="litbank_84.31" order="31" />
    <amr id="litbank_84.32" order="32" />
    <amr id="litbank_84.33" order="33" />
    <amr id="litbank_84.34" order="34" />
    <amr id="litbank_84.35" order="35" />
    <amr id="litbank_84.36" order="36" />
    <amr id="litbank_84.37" order="37" />
    <amr id="litbank_84.38" order="38" />
    <amr id="litbank_84.39" order="39" />
    <amr id="litbank_84.40" order="40" />
    <amr id="litbank_84.41" order="41" />
    <amr id="litbank_84.42" order="42" />
    <amr id="litbank_84.43" order="43" />
    <amr id="litbank_84.44" order="44" />
    <amr id="litbank_84.45" order="45" />
    <amr id="litbank_84.46" order="46" />
    <amr id="litbank_84.47" order="47" />
    <amr id="litbank_84.48" order="48" />
    <amr id="litbank_84.49" order="49" />
    <amr id="litbank_84.50" order="50" />
    <amr id="litbank_84.51" order="51" />
    <amr id="litbank_84.52" order="52" />
    <amr id="litbank_84.53" order="53" />
    <amr id="litbank_84.54" order="54" />
    <amr id="litbank_84.55" order="55" />
    <amr id="litbank_84.56" order="56" />
    <amr id="litbank_84.57" order="57" />
    <amr id="litbank_84.58" order="58" />
    <amr id="litbank_84.59" order="59" />
    <amr id="litbank_84.60" order="60" />
    <amr id="litbank_84.61" order="61" />
    <amr id="litbank_84.62" order="62" />
    <amr id="litbank_84.63" order="63" />
    <amr id="litbank_84.64" order="64" />
    <amr id="litbank_84.65" order="65" />
    <amr id="litbank_84.66" order="66" />
    <amr id="litbank_84.67" order="67" />
    <amr id="litbank_84.68" order="68" />
    <amr id="litbank_84.69" order="69" />
    <amr id="litbank_84.70" order="70" />
    <amr id="litbank_84.71" order="71" />
    <amr id="litbank_84.72" order="72" />
    <amr id="litbank_84.73" order="73" />
    <amr id="litbank_84.74" order="74" />
    <amr id="litbank_84.75" order="75" />
    <amr id="litbank_84.76" order="76" />
    <amr id="litbank_84.77" order="77" />
    <amr id="litbank_84.78" order="78" />
    <amr id="litbank_84.79" order="79" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_84.1" variable="c3" concept="city" />
        <mention id="litbank_84.2" variable="h" concept="here" />
        <mention id="litbank_84.3" variable="c4" concept="city" />
        <mention id="litbank_84.40" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_84.1" variable="y" concept="you" />
        <mention id="litbank_84.1" variable="p" concept="person" />
        <mention id="litbank_84.2" variable="p" concept="person" />
        <mention id="litbank_84.2" variable="p2" concept="person" />
        <mention id="litbank_84.4" variable="y" concept="you" />
        <mention id="litbank_84.8" variable="p2" concept="person" />
        <mention id="litbank_84.9" variable="p2" concept="person" />
        <mention id="litbank_84.15" variable="y" concept="you" />
        <mention id="litbank_84.19" variable="y" concept="you" />
        <mention id="litbank_84.24" variable="y" concept="you" />
        <mention id="litbank_84.32" variable="p2" concept="person" />
        <mention id="litbank_84.43" variable="p2" concept="person" />
        <mention id="litbank_84.44" variable="y2" concept="you" />
        <mention id="litbank_84.45" variable="y" concept="you" />
        <mention id="litbank_84.46" variable="p" concept="person" />
        <mention id="litbank_84.47" variable="y" concept="you" />
        <mention id="litbank_84.48" variable="y" concept="you" />
        <mention id="litbank_84.48" variable="p" concept="person" />
        <mention id="litbank_84.51" variable="p4" concept="person" />
        <mention id="litbank_84.54" variable="p3" concept="person" />
        <implicitrole id="litbank_84.54" parentvariable="d" parentconcept="deem-01" argument="ARG0" />
        <mention id="litbank_84.56" variable="y" concept="you" />
        <mention id="litbank_84.69" variable="y3" concept="you" />
        <mention id="litbank_84.78" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_84.1" variable="c2" concept="country" />
        <mention id="litbank_84.38" variable="c" concept="country" />
        <mention id="litbank_84.48" variable="c" concept="country" />
        <mention id="litbank_84.59" variable="c3" concept="country" />
        <mention id="litbank_84.59" variable="c4" concept="country" />
        <mention id="litbank_84.65" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="litbank_84.1" parentvariable="c" parentconcept="commence-01" argument="ARG0" />
        <mention id="litbank_84.2" variable="i" concept="i" />
        <implicitrole id="litbank_84.2" parentvariable="c" parentconcept="confident-01" argument="ARG1" />
        <mention id="litbank_84.3" variable="i" concept="i" />
        <mention id="litbank_84.3" variable="i2" concept="i" />
        <mention id="litbank_84.3" variable="i3" concept="i" />
        <mention id="litbank_84.5" variable="i" concept="i" />
        <mention id="litbank_84.6" variable="i" concept="i" />
        <mention id="litbank_84.7" variable="i" concept="i" />
        <implicitrole id="litbank_84.8" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_84.9" variable="i" concept="i" />
        <mention id="litbank_84.12" variable="i" concept="i" />
        <mention id="litbank_84.13" variable="i" concept="i" />
        <mention id="litbank_84.14" variable="i" concept="i" />
        <implicitrole id="litbank_84.14" parentvariable="f" parentconcept="fear-01" argument="ARG0" />
        <mention id="litbank_84.15" variable="i" concept="i" />
        <mention id="litbank_84.15" variable="i2" concept="i" />
        <implicitrole id="litbank_84.15" parentvariable="a3" parentconcept="ascertain-01" argument="ARG0" />
        <implicitrole id="litbank_84.15" parentvariable="c5" parentconcept="conjecture-01" argument="ARG0" />
        <implicitrole id="litbank_84.16" parentvariable="r" parentconcept="reflect-02" argument="ARG0" />
        <implicitrole id="litbank_84.16" parentvariable="a2" parentconcept="agitate-01" argument="ARG1" />
        <implicitrole id="litbank_84.16" parentvariable="b" parentconcept="begin-01" argument="ARG0" />
        <implicitrole id="litbank_84.16" parentvariable="f" parentconcept="feel-01" argument="ARG0" />
        <implicitrole id="litbank_84.16" parentvariable="e2" parentconcept="elevate-01" argument="ARG1" />
        <mention id="litbank_84.17" variable="i" concept="i" />
        <mention id="litbank_84.18" variable="i" concept="i" />
        <mention id="litbank_84.20" variable="i" concept="i" />
        <mention id="litbank_84.21" variable="i" concept="i" />
        <mention id="litbank_84.22" variable="i" concept="i" />
        <mention id="litbank_84.22" variable="i2" concept="i" />
        <mention id="litbank_84.23" variable="i" concept="i" />
        <mention id="litbank_84.24" variable="i" concept="i" />
        <mention id="litbank_84.25" variable="i2" concept="i" />
        <mention id="litbank_84.26" variable="i" concept="i" />
        <mention id="litbank_84.27" variable="i" concept="i" />
        <mention id="litbank_84.28" variable="i" concept="i" />
        <mention id="litbank_84.29" variable="i" concept="i" />
        <mention id="litbank_84.29" variable="i2" concept="i" />
        <mention id="litbank_84.29" variable="i3" concept="i" />
        <implicitrole id="litbank_84.29" parentvariable="s5" parentconcept="study-01" argument="ARG0" />
        <mention id="litbank_84.30" variable="i" concept="i" />
        <implicitrole id="litbank_84.30" parentvariable="h" parentconcept="hire-01" argument="ARG1" />
        <mention id="litbank_84.31" variable="i" concept="i" />
        <implicitrole id="litbank_84.31" parentvariable="o3" parentconcept="offer-01" argument="ARG3" />
        <mention id="litbank_84.32" variable="i" concept="i" />
        <mention id="litbank_84.33" variable="i" concept="i" />
        <mention id="litbank_84.35" variable="i" concept="i" />
        <mention id="litbank_84.36" variable="i" concept="i" />
        <mention id="litbank_84.38" variable="i" concept="i" />
        <mention id="litbank_84.39" variable="i" concept="i" />
        <mention id="litbank_84.40" variable="i" concept="i" />
        <mention id="litbank_84.41" variable="i" concept="i" />
        <mention id="litbank_84.42" variable="i2" concept="i" />
        <mention id="litbank_84.43" variable="i" concept="i" />
        <mention id="litbank_84.44" variable="i" concept="i" />
        <mention id="litbank_84.44" variable="i2" concept="i" />
        <mention id="litbank_84.45" variable="i" concept="i" />
        <mention id="litbank_84.46" variable="i" concept="i" />
        <mention id="litbank_84.47" variable="i" concept="i" />
        <implicitrole id="litbank_84.47" parentvariable="l" parentconcept="love-01" argument="ARG1" />
        <implicitrole id="litbank_84.47" parentvariable="k" parentconcept="kind-01" argument="ARG2" />
        <mention id="litbank_84.48" variable="p2" concept="person" />
        <mention id="litbank_84.48" variable="i" concept="i" />
        <mention id="litbank_84.49" variable="i" concept="i" />
        <implicitrole id="litbank_84.49" parentvariable="s" parentconcept="step-01" argument="ARG1" />
        <mention id="litbank_84.50" variable="i" concept="i" />
        <mention id="litbank_84.51" variable="i" concept="i" />
        <mention id="litbank_84.51" variable="i2" concept="i" />
        <implicitrole id="litbank_84.51" parentvariable="s3" parentconcept="succeed-01" argument="ARG0" />
        <mention id="litbank_84.52" variable="i" concept="i" />
        <mention id="litbank_84.53" variable="i" concept="i" />
        <mention id="litbank_84.54" variable="i" concept="i" />
        <mention id="litbank_84.55" variable="i" concept="i" />
        <mention id="litbank_84.56" variable="p2" concept="person" />
        <mention id="litbank_84.57" variable="i" concept="i" />
        <mention id="litbank_84.58" variable="i" concept="i" />
        <implicitrole id="litbank_84.58" parentvariable="e3" parentconcept="educate-01" argument="ARG0" />
        <mention id="litbank_84.59" variable="i" concept="i" />
        <mention id="litbank_84.60" variable="i" concept="i" />
        <mention id="litbank_84.61" variable="i" concept="i" />
        <mention id="litbank_84.62" variable="i" concept="i" />
        <implicitrole id="litbank_84.62" parentvariable="c" parentconcept="complain-01" argument="ARG0" />
        <mention id="litbank_84.64" variable="i" concept="i" />
        <mention id="litbank_84.66" variable="i" concept="i" />
        <mention id="litbank_84.68" variable="i2" concept="i" />
        <mention id="litbank_84.69" variable="i" concept="i" />
        <mention id="litbank_84.69" variable="i2" concept="i" />
        <mention id="litbank_84.69" variable="i4" concept="i" />
        <mention id="litbank_84.69" variable="i6" concept="i" />
        <implicitrole id="litbank_84.69" parentvariable="s6" parentconcept="serve-01" argument="ARG2" />
        <mention id="litbank_84.70" variable="i" concept="i" />
        <mention id="litbank_84.74" variable="i" concept="i" />
        <mention id="litbank_84.76" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_84.1" variable="l" concept="letter" />
        <mention id="litbank_84.16" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_84.1" variable="e" concept="enterprise" />
        <mention id="litbank_84.2" variable="u" concept="undertake-01" />
        <mention id="litbank_84.12" variable="v" concept="voyage-01" />
        <mention id="litbank_84.14" variable="v" concept="voyage-01" />
        <mention id="litbank_84.17" variable="e" concept="expedition" />
        <mention id="litbank_84.26" variable="u" concept="undertake-01" />
        <mention id="litbank_84.27" variable="e" concept="enterprise" />
        <implicitrole id="litbank_84.28" parentvariable="c" parentconcept="commence-01" argument="ARG1" />
        <mention id="litbank_84.36" variable="v" concept="voyage-01" />
        <implicitrole id="litbank_84.44" parentvariable="s" parentconcept="succeed-01" argument="ARG1" />
        <implicitrole id="litbank_84.45" parentvariable="f" parentconcept="fail-01" argument="ARG2" />
        <mention id="litbank_84.49" variable="e" concept="enterprise" />
        <mention id="litbank_84.66" variable="e2" concept="enterprise" />
        <implicitrole id="litbank_84.68" parentvariable="e" parentconcept="engage-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_84.3" variable="f2" concept="feel-01" />
        <mention id="litbank_84.4" variable="f" concept="feel-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_84.3" variable="b2" concept="breeze" />
        <mention id="litbank_84.5" variable="b" concept="breeze" />
        <mention id="litbank_84.6" variable="w" concept="wind" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_84.5" variable="r" concept="region" />
        <mention id="litbank_84.5" variable="c" concept="clime" />
        <mention id="litbank_84.9" variable="l2" concept="land" />
        <mention id="litbank_84.10" variable="i" concept="it" />
        <mention id="litbank_84.10" variable="s" concept="solitude" />
        <mention id="litbank_84.11" variable="c" concept="country" />
        <mention id="litbank_84.12" variable="t" concept="there" />
        <mention id="litbank_84.13" variable="p" concept="part" />
        <mention id="litbank_84.13" variable="l" concept="land" />
        <mention id="litbank_84.15" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_84.6" variable="d" concept="daydream" />
        <mention id="litbank_84.61" variable="d" concept="daydream" />
        <mention id="litbank_84.61" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_84.7" variable="p2" concept="pole" />
        <mention id="litbank_84.7" variable="r" concept="region" />
        <mention id="litbank_84.8" variable="t" concept="there" />
        <mention id="litbank_84.9" variable="t2" concept="there" />
        <mention id="litbank_84.15" variable="p3" concept="pole" />
        <mention id="litbank_84.18" variable="p2" concept="pole" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_84.13" variable="m" concept="man" />
        <mention id="litbank_84.15" variable="m2" concept="mankind" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_84.19" variable="w" concept="we" />
        <mention id="litbank_84.58" variable="w2" concept="we" />
        <mention id="litbank_84.59" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_84.19" variable="p2" concept="person" />
        <mention id="litbank_84.21" variable="p2" concept="person" />
        <mention id="litbank_84.21" variable="p3" concept="person" />
        <implicitrole id="litbank_84.21" parentvariable="a3" parentconcept="allow-01" argument="ARG0" />
        <mention id="litbank_84.58" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_84.19" variable="h" concept="history" />
        <mention id="litbank_84.21" variable="v" concept="volume" />
        <mention id="litbank_84.58" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_84.21" variable="p" concept="person" />
        <implicitrole id="litbank_84.21" parentvariable="d3" parentconcept="die-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_84.25" variable="p" concept="person" />
        <implicitrole id="litbank_84.25" parentvariable="i" parentconcept="inherit-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_84.30" variable="w" concept="whaler" />
        <mention id="litbank_84.31" variable="v" concept="vessel" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_84.31" variable="p2" concept="person" />
        <implicitrole id="litbank_84.31" parentvariable="c2" parentconcept="consider-01" argument="ARG0" />
        <implicitrole id="litbank_84.31" parentvariable="s" parentconcept="serve-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_84.32" variable="d" concept="deserve-01" />
        <implicitrole id="litbank_84.34" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_84.37" variable="c" concept="country" />
        <mention id="litbank_84.72" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_84.38" variable="f" concept="fly-01" />
        <mention id="litbank_84.38" variable="m2" concept="motion" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_84.40" variable="c2" concept="city" />
        <mention id="litbank_84.41" variable="t" concept="town" />
        <mention id="litbank_84.48" variable="h2" concept="here" />
        <mention id="litbank_84.62" variable="h" concept="here" />
        <mention id="litbank_84.62" variable="c2" concept="city" />
        <mention id="litbank_84.66" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_84.41" variable="s" concept="ship" />
        <implicitrole id="litbank_84.41" parentvariable="o2" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="litbank_84.42" parentvariable="s" parentconcept="sail-01" argument="ARG1" />
        <mention id="litbank_84.50" variable="v" concept="vessel" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_84.41" variable="h" concept="hire-01" />
        <mention id="litbank_84.50" variable="h" concept="hire-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_84.41" variable="s2" concept="sailor" />
        <mention id="litbank_84.50" variable="s" concept="sailor" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_84.42" variable="r" concept="return-01" />
        <mention id="litbank_84.43" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_84.51" variable="w" concept="want-01" />
        <mention id="litbank_84.54" variable="w" concept="want-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_84.53" variable="m" concept="man" />
        <mention id="litbank_84.54" variable="p2" concept="person" />
        <mention id="litbank_84.56" variable="p" concept="person" />
        <mention id="litbank_84.61" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_84.64" variable="l" concept="lieutenant" />
        <mention id="litbank_84.65" variable="h" concept="he" />
        <mention id="litbank_84.66" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_84.66" variable="v" concept="vessel" />
        <mention id="litbank_84.67" variable="s" concept="ship" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_84.67" variable="m" concept="master" />
        <mention id="litbank_84.68" variable="h" concept="he" />
        <mention id="litbank_84.69" variable="m3" concept="mariner" />
        <implicitrole id="litbank_84.69" parentvariable="o3" parentconcept="obey-01" argument="ARG1" />
        <mention id="litbank_84.70" variable="h2" concept="he" />
        <mention id="litbank_84.71" variable="h" concept="he" />
        <mention id="litbank_84.72" variable="h" concept="he" />
        <implicitrole id="litbank_84.72" parentvariable="m2" parentconcept="match-03" argument="ARG0" />
        <mention id="litbank_84.73" variable="h" concept="he" />
        <implicitrole id="litbank_84.73" parentvariable="s2" parentconcept="spare-01" argument="ARG0" />
        <implicitrole id="litbank_84.73" parentvariable="c3" parentconcept="confess-01" argument="ARG2" />
        <mention id="litbank_84.74" variable="p" concept="person" />
        <mention id="litbank_84.75" variable="h" concept="he" />
        <mention id="litbank_84.76" variable="p" concept="person" />
        <mention id="litbank_84.77" variable="f" concept="fellow" />
        <mention id="litbank_84.79" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_84.68" variable="e" concept="engage-01" />
        <mention id="litbank_84.69" variable="s5" concept="secure-02" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_84.69" variable="b" concept="brutality" />
        <mention id="litbank_84.69" variable="i5" concept="it" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_84.70" variable="l" concept="lady" />
        <mention id="litbank_84.72" variable="l2" concept="lady" />
        <implicitrole id="litbank_84.72" parentvariable="m2" parentconcept="match-03" argument="ARG1" />
        <mention id="litbank_84.73" variable="p" concept="person" />
        <implicitrole id="litbank_84.73" parentvariable="e" parentconcept="entreat-01" argument="ARG0" />
        <implicitrole id="litbank_84.73" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <implicitrole id="litbank_84.73" parentvariable="u" parentconcept="union-02" argument="ARG1" />
        <mention id="litbank_84.74" variable="s" concept="suppliant" />
        <implicitrole id="litbank_84.74" parentvariable="p2" parentconcept="pursue-01" argument="ARG1" />
        <mention id="litbank_84.75" variable="w2" concept="woman" />
        <mention id="litbank_84.76" variable="p3" concept="person" />
        <implicitrole id="litbank_84.76" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_84.76" parentvariable="i3" parentconcept="incline-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_84.72" variable="p" concept="person" />
        <mention id="litbank_84.73" variable="p3" concept="person" />
        <mention id="litbank_84.75" variable="p5" concept="person" />
        <mention id="litbank_84.76" variable="m" concept="man" />
        <mention id="litbank_84.76" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_84.72" variable="m3" concept="money" />
        <mention id="litbank_84.75" variable="m2" concept="money" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_84.72" variable="m2" concept="match-03" />
        <mention id="litbank_84.73" variable="c2" concept="ceremony" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_84.73" variable="a3" concept="another" />
        <implicitrole id="litbank_84.73" parentvariable="u" parentconcept="union-02" argument="ARG2" />
        <mention id="litbank_84.74" variable="p3" concept="person" />
        <mention id="litbank_84.75" variable="p2" concept="person" />
        <mention id="litbank_84.75" variable="p6" concept="person" />
        <implicitrole id="litbank_84.75" parentvariable="p4" parentconcept="purchase-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_84.73" variable="u" concept="union-02" />
        <mention id="litbank_84.75" variable="m3" concept="marry-01" />
        <mention id="litbank_84.76" variable="m2" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_84.75" variable="f" concept="farm" />
        <implicitrole id="litbank_84.75" parentvariable="b2" parentconcept="bestow-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_84.75" variable="c2" concept="consent-01" />
        <implicitrole id="litbank_84.76" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_84.76" variable="c3" concept="country" />
        <implicitrole id="litbank_84.76" parentvariable="r2" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_84.77" variable="n" concept="noble" />
        <mention id="litbank_84.79" variable="s3" concept="so" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
