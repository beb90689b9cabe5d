<document>
  <sentences docid="umr_0195">
    <amr id="umr_0195.wb.eng_0013.1" order="1" />
    <amr id="umr_0195.wb.eng_0013.2" order="2" />
    <amr id="umr_0195.wb.eng_0013.3" order="3" />
    <amr id="umr_0195.wb.eng_0013.4" order="4" />
    <amr id="umr_0195.wb.eng_0013.5" order="5" />
    <amr id="umr_0195.wb.eng_0013.6" order="6" />
    <amr id="umr_0195.wb.eng_0013.7" order="7" />
    <amr id="umr_0195.wb.eng_0013.8" order="8" />
    <amr id="umr_0195.wb.eng_0013.9" order="9" />
    <amr id="umr_0195.wb.eng_0013.10" order="10" />
    <amr id="umr_0195.wb.eng_0013.11" order="11" />
    <amr id="umr_0195.wb.eng_0013.12" order="12" />
    <amr id="umr_0195.wb.eng_0013.13" order="13" />
    <amr id="umr_0195.wb.eng_0013.14" order="14" />
    <amr id="umr_0195.wb.eng_0013.15" order="15" />
    <amr id="umr_0195.wb.eng_0013.16" order="16" />
    <amr id="umr_0195.wb.eng_0013.17" order="17" />
    <amr id="umr_0195.wb.eng_0013.18" order="18" />
    <amr id="umr_0195.wb.eng_0013.19" order="19" />
    <amr id="umr_0195.wb.eng_0013.20" order="20" />
    <amr id="umr_0195.wb.eng_0013.21" order="21" />
    <amr id="umr_0195.wb.eng_0013.22" order="22" />
    <amr id="umr_0195.wb.eng_0013.23" order="23" />
    <amr id="umr_0195.wb.eng_0013.24" order="24" />
    <amr id="umr_0195.wb.eng_0013.25" order="25" />
    <amr id="umr_0195.wb.eng_0013.26" order="26" />
    <amr id="umr_0195.wb.eng_0013.27" order="27" />
    <amr id="umr_0195.wb.eng_0013.28" order="28" />
    <amr id="umr_0195.wb.eng_0013.29" order="29" />
    <amr id="umr_0195.wb.eng_0013.30" order="30" />
    <amr id="umr_0195.wb.eng_0013.31" order="31" />
    <amr id="umr_0195.wb.eng_0013.32" order="32" />
    <amr id="umr_0195.wb.eng_0013.33" order="33" />
    <amr id="umr_0195.wb.eng_0013.34" order="34" />
    <amr id="umr_0195.wb.eng_0013.35" order="35" />
    <amr id="umr_0195.wb.eng_0013.36" order="36" />
    <amr id="umr_0195.wb.eng_0013.37" order="37" />
    <amr id="umr_0195.wb.eng_0013.38" order="38" />
    <amr id="umr_0195.wb.eng_0013.39" order="39" />
    <amr id="umr_0195.wb.eng_0013.40" order="40" />
    <amr id="umr_0195.wb.eng_0013.41" order="41" />
    <amr id="umr_0195.wb.eng_0013.42" order="42" />
    <amr id="umr_0195.wb.eng_0013.43" order="43" />
    <amr id="umr_0195.wb.eng_0013.44" order="44" />
    <amr id="umr_0195.wb.eng_0013.45" order="45" />
    <amr id="umr_0195.wb.eng_0013.46" order="46" />
    <amr id="umr_0195.wb.eng_0013.47" order="47" />
    <amr id="umr_0195.wb.eng_0013.48" order="48" />
    <amr id="umr_0195.wb.eng_0013.49" order="49" />
    <amr id="umr_0195.wb.eng_0013.50" order="50" />
    <amr id="umr_0195.wb.eng_0013.51" order="51" />
    <amr id="umr_0195.wb.eng_0013.52" order="52" />
    <amr id="umr_0195.wb.eng_0013.53" order="53" />
    <amr id="umr_0195.wb.eng_0013.54" order="54" />
    <amr id="umr_0195.wb.eng_0013.55" order="55" />
    <amr id="umr_0195.wb.eng_0013.56" order="56" />
    <amr id="umr_0195.wb.eng_0013.57" order="57" />
    <amr id="umr_0195.wb.eng_0013.58" order="58" />
    <amr id="umr_0195.wb.eng_0013.59" order="59" />
    <amr id="umr_0195.wb.eng_0013.60" order="60" />
    <amr id="umr_0195.wb.eng_0013.61" order="61" />
    <amr id="umr_0195.wb.eng_0013.62" order="62" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0195.wb.eng_0013.1" variable="s1p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.4" variable="s4p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.5" variable="s5h" concept="he" />
        <mention id="umr_0195.wb.eng_0013.6" variable="s6p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.7" variable="s7h" concept="he" />
        <mention id="umr_0195.wb.eng_0013.8" variable="s8h" concept="he" />
        <mention id="umr_0195.wb.eng_0013.9" variable="s9p3" concept="person" />
        <mention id="umr_0195.wb.eng_0013.10" variable="s10p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.11" variable="s11p4" concept="he" />
        <mention id="umr_0195.wb.eng_0013.12" variable="s12p" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.12" parentvariable="s12s2" parentconcept="surgery-01" argument="ARG1" />
        <implicitrole id="umr_0195.wb.eng_0013.13" parentvariable="s13b" parentconcept="behave-01" argument="ARG0" />
        <mention id="umr_0195.wb.eng_0013.14" variable="s14p" concept="person" />
        <mention id="umr_0195.wb.eng_0013.15" variable="s15p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.16" variable="s16p2" concept="he" />
        <mention id="umr_0195.wb.eng_0013.17" variable="s17p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.18" variable="s18h" concept="he" />
        <mention id="umr_0195.wb.eng_0013.20" variable="s20p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.21" variable="s21h2" concept="he" />
        <mention id="umr_0195.wb.eng_0013.22" variable="s22m" concept="messenger" />
        <mention id="umr_0195.wb.eng_0013.22" variable="s22p2" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.22" parentvariable="s22l" parentconcept="lie-08" argument="ARG0" />
        <mention id="umr_0195.wb.eng_0013.23" variable="s23h2" concept="he" />
        <mention id="umr_0195.wb.eng_0013.24" variable="s24h" concept="he" />
        <implicitrole id="umr_0195.wb.eng_0013.25" parentvariable="s25p5" parentconcept="promise-01" argument="ARG1" />
        <mention id="umr_0195.wb.eng_0013.26" variable="s26p3" concept="person" />
        <mention id="umr_0195.wb.eng_0013.27" variable="s27p3" concept="person" />
        <mention id="umr_0195.wb.eng_0013.29" variable="s29p2" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.29" parentvariable="s29i" parentconcept="induce-01" argument="ARG1" />
        <mention id="umr_0195.wb.eng_0013.30" variable="s30p3" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.30" parentvariable="s30h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="umr_0195.wb.eng_0013.31" variable="s31p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.32" variable="s32p3" concept="person" />
        <mention id="umr_0195.wb.eng_0013.33" variable="s33p4" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.33" parentvariable="s33e" parentconcept="encroach-01" argument="ARG1" />
        <mention id="umr_0195.wb.eng_0013.34" variable="s34h" concept="he" />
        <implicitrole id="umr_0195.wb.eng_0013.35" parentvariable="s35s2" parentconcept="sing-01" argument="ARG0" />
        <implicitrole id="umr_0195.wb.eng_0013.35" parentvariable="s35w" parentconcept="whisper-01" argument="ARG0" />
        <mention id="umr_0195.wb.eng_0013.36" variable="s36p2" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.36" parentvariable="s36h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="umr_0195.wb.eng_0013.37" variable="s37a" concept="adult" />
        <mention id="umr_0195.wb.eng_0013.38" variable="s38p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.39" variable="s39p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.40" variable="s40s" concept="someone" />
        <implicitrole id="umr_0195.wb.eng_0013.40" parentvariable="s40m" parentconcept="metamorphose-01" argument="ARG1" />
        <mention id="umr_0195.wb.eng_0013.41" variable="s41p" concept="person" />
        <mention id="umr_0195.wb.eng_0013.42" variable="s42p3" concept="person" />
        <mention id="umr_0195.wb.eng_0013.42" variable="s42t" concept="thing" />
        <mention id="umr_0195.wb.eng_0013.43" variable="s43p" concept="person" />
        <mention id="umr_0195.wb.eng_0013.44" variable="s44p2" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.44" parentvariable="s44h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="umr_0195.wb.eng_0013.45" variable="s45p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.46" variable="s46h" concept="he" />
        <mention id="umr_0195.wb.eng_0013.47" variable="s47p3" concept="person" />
        <mention id="umr_0195.wb.eng_0013.48" variable="s48p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.49" variable="s49h" concept="he" />
        <mention id="umr_0195.wb.eng_0013.50" variable="s50p6" concept="person" />
        <mention id="umr_0195.wb.eng_0013.50" variable="s50s6" concept="someone" />
        <mention id="umr_0195.wb.eng_0013.51" variable="s51p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.52" variable="s52p2" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.52" parentvariable="s52t" parentconcept="try-02" argument="ARG1" />
        <mention id="umr_0195.wb.eng_0013.54" variable="s54p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.55" variable="s55p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.55" variable="s55p" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.55" parentvariable="s55h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="umr_0195.wb.eng_0013.56" variable="s56h" concept="he" />
        <implicitrole id="umr_0195.wb.eng_0013.56" parentvariable="s56o" parentconcept="operate-01" argument="ARG2" />
        <mention id="umr_0195.wb.eng_0013.59" variable="s59p3" concept="person" />
        <mention id="umr_0195.wb.eng_0013.60" variable="s60p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.62" variable="s62p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0195.wb.eng_0013.3" variable="s3p2" concept="person" />
        <mention id="umr_0195.wb.eng_0013.16" variable="s16p" concept="i" />
        <mention id="umr_0195.wb.eng_0013.62" variable="s62i" concept="i" />
        <implicitrole id="umr_0195.wb.eng_0013.62" parentvariable="s62w" parentconcept="wish-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0195.wb.eng_0013.5" variable="s5p" concept="person" />
        <mention id="umr_0195.wb.eng_0013.6" variable="s6t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0195.wb.eng_0013.6" variable="s6p4" concept="planet" />
        <mention id="umr_0195.wb.eng_0013.15" variable="s15w" concept="world" />
        <mention id="umr_0195.wb.eng_0013.19" variable="s19w" concept="world" />
        <mention id="umr_0195.wb.eng_0013.61" variable="s61w" concept="world" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0195.wb.eng_0013.7" variable="s7w" concept="world" />
        <mention id="umr_0195.wb.eng_0013.13" variable="s13w3" concept="world" />
        <mention id="umr_0195.wb.eng_0013.14" variable="s14w" concept="world" />
        <mention id="umr_0195.wb.eng_0013.38" variable="s38w" concept="world" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0195.wb.eng_0013.8" variable="s8h2" concept="honest-01" />
        <mention id="umr_0195.wb.eng_0013.11" variable="s11c" concept="candor-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0195.wb.eng_0013.9" variable="s9w" concept="we" />
        <mention id="umr_0195.wb.eng_0013.10" variable="s10p" concept="we" />
        <mention id="umr_0195.wb.eng_0013.11" variable="s11p3" concept="we" />
        <mention id="umr_0195.wb.eng_0013.13" variable="s13w" concept="we" />
        <mention id="umr_0195.wb.eng_0013.18" variable="s18w" concept="we" />
        <mention id="umr_0195.wb.eng_0013.20" variable="s20w" concept="we" />
        <mention id="umr_0195.wb.eng_0013.40" variable="s40w" concept="we" />
        <mention id="umr_0195.wb.eng_0013.43" variable="s43w" concept="we" />
        <mention id="umr_0195.wb.eng_0013.44" variable="s44w2" concept="we" />
        <mention id="umr_0195.wb.eng_0013.46" variable="s46w" concept="we" />
        <mention id="umr_0195.wb.eng_0013.55" variable="s55w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0195.wb.eng_0013.12" variable="s12t4" concept="temporal-quantity" />
        <mention id="umr_0195.wb.eng_0013.39" variable="s39t2" concept="temporal-quantity" />
        <mention id="umr_0195.wb.eng_0013.48" variable="s48t2" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0195.wb.eng_0013.13" variable="s13b" concept="behave-01" />
        <mention id="umr_0195.wb.eng_0013.14" variable="s14c" concept="conduct-02" />
        <mention id="umr_0195.wb.eng_0013.42" variable="s42c2" concept="comport-00" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0195.wb.eng_0013.17" variable="s17l" concept="life" />
        <mention id="umr_0195.wb.eng_0013.27" variable="s27l" concept="life" />
        <mention id="umr_0195.wb.eng_0013.38" variable="s38t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0195.wb.eng_0013.19" variable="s19m3" concept="music" />
        <mention id="umr_0195.wb.eng_0013.34" variable="s34m3" concept="music" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0195.wb.eng_0013.19" variable="s19m2" concept="music" />
        <mention id="umr_0195.wb.eng_0013.20" variable="s20s" concept="song" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0195.wb.eng_0013.23" variable="s23c" concept="child" />
        <mention id="umr_0195.wb.eng_0013.37" variable="s37c" concept="child" />
        <mention id="umr_0195.wb.eng_0013.41" variable="s41c2" concept="child" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0195.wb.eng_0013.24" variable="s24p" concept="pressure-01" />
        <mention id="umr_0195.wb.eng_0013.44" variable="s44p5" concept="pressure-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0195.wb.eng_0013.25" variable="s25p3" concept="person" />
        <mention id="umr_0195.wb.eng_0013.25" variable="s25b2" concept="boy" />
        <mention id="umr_0195.wb.eng_0013.26" variable="s26p4" concept="person" />
        <mention id="umr_0195.wb.eng_0013.32" variable="s32p5" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0195.wb.eng_0013.25" variable="s25d2" concept="drum-02" />
        <mention id="umr_0195.wb.eng_0013.32" variable="s32b" concept="beat-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0195.wb.eng_0013.25" variable="s25w" concept="world" />
        <mention id="umr_0195.wb.eng_0013.33" variable="s33w" concept="world" />
        <mention id="umr_0195.wb.eng_0013.37" variable="s37w2" concept="world" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0195.wb.eng_0013.27" variable="s27p" concept="person" />
        <mention id="umr_0195.wb.eng_0013.28" variable="s28p" concept="person" />
        <mention id="umr_0195.wb.eng_0013.29" variable="s29h" concept="he" />
        <mention id="umr_0195.wb.eng_0013.30" variable="s30p" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.30" parentvariable="s30h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="umr_0195.wb.eng_0013.36" variable="s36p" concept="person" />
        <mention id="umr_0195.wb.eng_0013.44" variable="s44p3" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0195.wb.eng_0013.27" variable="s27a5" concept="and" />
        <mention id="umr_0195.wb.eng_0013.44" variable="s44a2" concept="abuse-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="umr_0195.wb.eng_0013.30" variable="s30m3" concept="market-sector" />
        <mention id="umr_0195.wb.eng_0013.36" variable="s36m" concept="market-sector" />
        <mention id="umr_0195.wb.eng_0013.43" variable="s43m3" concept="market-sector" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="umr_0195.wb.eng_0013.30" variable="s30a2" concept="age-01" />
        <mention id="umr_0195.wb.eng_0013.43" variable="s43a4" concept="age-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="umr_0195.wb.eng_0013.32" variable="s32s2" concept="stage" />
        <mention id="umr_0195.wb.eng_0013.33" variable="s33s" concept="stage" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="umr_0195.wb.eng_0013.36" variable="s36s2" concept="self" />
        <mention id="umr_0195.wb.eng_0013.39" variable="s39s6" concept="self" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="umr_0195.wb.eng_0013.39" variable="s39s" concept="shed-01" />
        <implicitrole id="umr_0195.wb.eng_0013.40" parentvariable="s40r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="umr_0195.wb.eng_0013.41" variable="s41j" concept="journey-01" />
        <mention id="umr_0195.wb.eng_0013.56" variable="s56q" concept="quest-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="umr_0195.wb.eng_0013.47" variable="s47a2" concept="abuse-01" />
        <mention id="umr_0195.wb.eng_0013.48" variable="s48m2" concept="molest-01" />
        <implicitrole id="umr_0195.wb.eng_0013.52" parentvariable="s52g" parentconcept="guilty-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="umr_0195.wb.eng_0013.48" variable="s48a" concept="accuse-01" />
        <mention id="umr_0195.wb.eng_0013.51" variable="s51c2" concept="charge-06" />
        <implicitrole id="umr_0195.wb.eng_0013.52" parentvariable="s52t" parentconcept="try-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="umr_0195.wb.eng_0013.50" variable="s50p7" concept="person" />
        <implicitrole id="umr_0195.wb.eng_0013.50" parentvariable="s50h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="umr_0195.wb.eng_0013.51" variable="s51f" concept="find-02" />
        <mention id="umr_0195.wb.eng_0013.52" variable="s52v" concept="verdict" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="umr_0195.wb.eng_0013.55" variable="s55h" concept="have-condition-91" />
        <mention id="umr_0195.wb.eng_0013.56" variable="s56t" concept="thing" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="umr_0195.wb.eng_0013.56" variable="s56o" concept="operate-01" />
        <mention id="umr_0195.wb.eng_0013.59" variable="s59p2" concept="procedure" />
        <mention id="umr_0195.wb.eng_0013.60" variable="s60n" concept="neuter-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="umr_0195.wb.eng_0013.57" variable="s57m" concept="man" />
        <mention id="umr_0195.wb.eng_0013.58" variable="s58h" concept="he" />
        <mention id="umr_0195.wb.eng_0013.58" variable="s58s3" concept="she" />
      </identchain>
    </identity>
  </relations>
</document>
