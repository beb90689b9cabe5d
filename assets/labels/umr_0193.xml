<document>
  <sentences docid="umr_0193">
    <amr id="umr_0193.wb.eng_0002.1" order="1" />
    <amr id="umr_0193.wb.eng_0002.2" order="2" />
    <amr id="umr_0193.wb.eng_0002.3" order="3" />
    <amr id="umr_0193.wb.eng_0002.4" order="4" />
    <amr id="umr_0193.wb.eng_0002.5" order="5" />
    <amr id="umr_0193.wb.eng_0002.6" order="6" />
    <amr id="umr_0193.wb.eng_0002.7" order="7" />
    <amr id="umr_0193.wb.eng_0002.8" order="8" />
    <amr id="umr_0193.wb.eng_0002.9" order="9" />
    <amr id="umr_0193.wb.eng_0002.10" order="10" />
    <amr id="umr_0193.wb.eng_0002.11" order="11" />
    <amr id="umr_0193.wb.eng_0002.12" order="12" />
    <amr id="umr_0193.wb.eng_0002.13" order="13" />
    <amr id="umr_0193.wb.eng_0002.14" order="14" />
    <amr id="umr_0193.wb.eng_0002.15" order="15" />
    <amr id="umr_0193.wb.eng_0002.16" order="16" />
    <amr id="umr_0193.wb.eng_0002.17" order="17" />
    <amr id="umr_0193.wb.eng_0002.18" order="18" />
    <amr id="umr_0193.wb.eng_0002.19" order="19" />
    <amr id="umr_0193.wb.eng_0002.20" order="20" />
    <amr id="umr_0193.wb.eng_0002.21" order="21" />
    <amr id="umr_0193.wb.eng_0002.22" order="22" />
    <amr id="umr_0193.wb.eng_0002.23" order="23" />
    <amr id="umr_0193.wb.eng_0002.24" order="24" />
    <amr id="umr_0193.wb.eng_0002.25" order="25" />
    <amr id="umr_0193.wb.eng_0002.26" order="26" />
    <amr id="umr_0193.wb.eng_0002.27" order="27" />
    <amr id="umr_0193.wb.eng_0002.28" order="28" />
    <amr id="umr_0193.wb.eng_0002.29" order="29" />
    <amr id="umr_0193.wb.eng_0002.30" order="30" />
    <amr id="umr_0193.wb.eng_0002.31" order="31" />
    <amr id="umr_0193.wb.eng_0002.32" order="32" />
    <amr id="umr_0193.wb.eng_0002.33" order="33" />
    <amr id="umr_0193.wb.eng_0002.34" order="34" />
    <amr id="umr_0193.wb.eng_0002.35" order="35" />
    <amr id="umr_0193.wb.eng_0002.36" order="36" />
    <amr id="umr_0193.wb.eng_0002.37" order="37" />
    <amr id="umr_0193.wb.eng_0002.38" order="38" />
    <amr id="umr_0193.wb.eng_0002.39" order="39" />
    <amr id="umr_0193.wb.eng_0002.40" order="40" />
    <amr id="umr_0193.wb.eng_0002.41" order="41" />
    <amr id="umr_0193.wb.eng_0002.42" order="42" />
    <amr id="umr_0193.wb.eng_0002.43" order="43" />
    <amr id="umr_0193.wb.eng_0002.44" order="44" />
    <amr id="umr_0193.wb.eng_0002.45" order="45" />
    <amr id="umr_0193.wb.eng_0002.46" order="46" />
    <amr id="umr_0193.wb.eng_0002.47" order="47" />
    <amr id="umr_0193.wb.eng_0002.48" order="48" />
    <amr id="umr_0193.wb.eng_0002.49" order="49" />
    <amr id="umr_0193.wb.eng_0002.50" order="50" />
    <amr id="umr_0193.wb.eng_0002.51" order="51" />
    <amr id="umr_0193.wb.eng_0002.52" order="52" />
    <amr id="umr_0193.wb.eng_0002.53" order="53" />
    <amr id="umr_0193.wb.eng_0002.54" order="54" />
    <amr id="umr_0193.wb.eng_0002.55" order="55" />
    <amr id="umr_0193.wb.eng_0002.56" order="56" />
    <amr id="umr_0193.wb.eng_0002.57" order="57" />
    <amr id="umr_0193.wb.eng_0002.58" order="58" />
    <amr id="umr_0193.wb.eng_0002.59" order="59" />
    <amr id="umr_0193.wb.eng_0002.60" order="60" />
    <amr id="umr_0193.wb.eng_0002.61" order="61" />
    <amr id="umr_0193.wb.eng_0002.62" order="62" />
    <amr id="umr_0193.wb.eng_0002.63" order="63" />
    <amr id="umr_0193.wb.eng_0002.64" order="64" />
    <amr id="umr_0193.wb.eng_0002.65" order="65" />
    <amr id="umr_0193.wb.eng_0002.66" order="66" />
    <amr id="umr_0193.wb.eng_0002.67" order="67" />
    <amr id="umr_0193.wb.eng_0002.68" order="68" />
    <amr id="umr_0193.wb.eng_0002.69" order="69" />
    <amr id="umr_0193.wb.eng_0002.70" order="70" />
    <amr id="umr_0193.wb.eng_0002.71" order="71" />
    <amr id="umr_0193.wb.eng_0002.72" order="72" />
    <amr id="umr_0193.wb.eng_0002.73" order="73" />
    <amr id="umr_0193.wb.eng_0002.74" order="74" />
    <amr id="umr_0193.wb.eng_0002.75" order="75" />
    <amr id="umr_0193.wb.eng_0002.76" order="76" />
    <amr id="umr_0193.wb.eng_0002.77" order="77" />
    <amr id="umr_0193.wb.eng_0002.78" order="78" />
    <amr id="umr_0193.wb.eng_0002.79" order="79" />
    <amr id="umr_0193.wb.eng_0002.80" order="80" />
    <amr id="umr_0193.wb.eng_0002.81" order="81" />
    <amr id="umr_0193.wb.eng_0002.82" order="82" />
    <amr id="umr_0193.wb.eng_0002.83" order="83" />
    <amr id="umr_0193.wb.eng_0002.84" order="84" />
    <amr id="umr_0193.wb.eng_0002.85" order="85" />
    <amr id="umr_0193.wb.eng_0002.86" order="86" />
    <amr id="umr_0193.wb.eng_0002.87" order="87" />
    <amr id="umr_0193.wb.eng_0002.88" order="88" />
    <amr id="umr_0193.wb.eng_0002.89" order="89" />
    <amr id="umr_0193.wb.eng_0002.90" order="90" />
    <amr id="umr_0193.wb.eng_0002.91" order="91" />
    <amr id="umr_0193.wb.eng_0002.92" order="92" />
    <amr id="umr_0193.wb.eng_0002.93" order="93" />
    <amr id="umr_0193.wb.eng_0002.94" order="94" />
    <amr id="umr_0193.wb.eng_0002.95" order="95" />
    <amr id="umr_0193.wb.eng_0002.96" order="96" />
    <amr id="umr_0193.wb.eng_0002.97" order="97" />
    <amr id="umr_0193.wb.eng_0002.98" order="98" />
    <amr id="umr_0193.wb.eng_0002.99" order="99" />
    <amr id="umr_0193.wb.eng_0002.100" order="100" />
    <amr id="umr_0193.wb.eng_0002.101" order="101" />
    <amr id="umr_0193.wb.eng_0002.102" order="102" />
    <amr id="umr_0193.wb.eng_0002.103" order="103" />
    <amr id="umr_0193.wb.eng_0002.104" order="104" />
    <amr id="umr_0193.wb.eng_0002.105" order="105" />
    <amr id="umr_0193.wb.eng_0002.106" order="106" />
    <amr id="umr_0193.wb.eng_0002.107" order="107" />
    <amr id="umr_0193.wb.eng_0002.108" order="108" />
    <amr id="umr_0193.wb.eng_0002.109" order="109" />
    <amr id="umr_0193.wb.eng_0002.110" order="110" />
    <amr id="umr_0193.wb.eng_0002.111" order="111" />
    <amr id="umr_0193.wb.eng_0002.112" order="112" />
    <amr id="umr_0193.wb.eng_0002.113" order="113" />
    <amr id="umr_0193.wb.eng_0002.114" order="114" />
    <amr id="umr_0193.wb.eng_0002.115" order="115" />
    <amr id="umr_0193.wb.eng_0002.116" order="116" />
    <amr id="umr_0193.wb.eng_0002.117" order="117" />
    <amr id="umr_0193.wb.eng_0002.118" order="118" />
    <amr id="umr_0193.wb.eng_0002.119" order="119" />
    <amr id="umr_0193.wb.eng_0002.120" order="120" />
    <amr id="umr_0193.wb.eng_0002.121" order="121" />
    <amr id="umr_0193.wb.eng_0002.122" order="122" />
    <amr id="umr_0193.wb.eng_0002.123" order="123" />
    <amr id="umr_0193.wb.eng_0002.124" order="124" />
    <amr id="umr_0193.wb.eng_0002.125" order="125" />
    <amr id="umr_0193.wb.eng_0002.126" order="126" />
    <amr id="umr_0193.wb.eng_0002.127" order="127" />
    <amr id="umr_0193.wb.eng_0002.128" order="128" />
    <amr id="umr_0193.wb.eng_0002.129" order="129" />
    <amr id="umr_0193.wb.eng_0002.130" order="130" />
    <amr id="umr_0193.wb.eng_0002.131" order="131" />
    <amr id="umr_0193.wb.eng_0002.132" order="132" />
    <amr id="umr_0193.wb.eng_0002.133" order="133" />
    <amr id="umr_0193.wb.eng_0002.134" order="134" />
    <amr id="umr_0193.wb.eng_0002.135" order="135" />
    <amr id="umr_0193.wb.eng_0002.136" order="136" />
    <amr id="umr_0193.wb.eng_0002.137" order="137" />
    <amr id="umr_0193.wb.eng_0002.138" order="138" />
    <amr id="umr_0193.wb.eng_0002.139" order="139" />
    <amr id="umr_0193.wb.eng_0002.140" order="140" />
    <amr id="umr_0193.wb.eng_0002.141" order="141" />
    <amr id="umr_0193.wb.eng_0002.142" order="142" />
    <amr id="umr_0193.wb.eng_0002.143" order="143" />
    <amr id="umr_0193.wb.eng_0002.144" order="144" />
    <amr id="umr_0193.wb.eng_0002.145" order="145" />
    <amr id="umr_0193.wb.eng_0002.146" order="146" />
    <amr id="umr_0193.wb.eng_0002.147" order="147" />
    <amr id="umr_0193.wb.eng_0002.148" order="148" />
    <amr id="umr_0193.wb.eng_0002.149" order="149" />
    <amr id="umr_0193.wb.eng_0002.150" order="150" />
    <amr id="umr_0193.wb.eng_0002.151" order="151" />
    <amr id="umr_0193.wb.eng_0002.152" order="152" />
    <amr id="umr_0193.wb.eng_0002.153" order="153" />
    <amr id="umr_0193.wb.eng_0002.154" order="154" />
    <amr id="umr_0193.wb.eng_0002.155" order="155" />
    <amr id="umr_0193.wb.eng_0002.156" order="156" />
    <amr id="umr_0193.wb.eng_0002.157" order="157" />
    <amr id="umr_0193.wb.eng_0002.158" order="158" />
    <amr id="umr_0193.wb.eng_0002.159" order="159" />
    <amr id="umr_0193.wb.eng_0002.160" order="160" />
    <amr id="umr_0193.wb.eng_0002.161" order="161" />
    <amr id="umr_0193.wb.eng_0002.162" order="162" />
    <amr id="umr_0193.wb.eng_0002.163" order="163" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0193.wb.eng_0002.2" variable="s2i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.3" variable="s3i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.4" variable="s4i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.5" variable="s5i" concept="i" />
        <implicitrole id="umr_0193.wb.eng_0002.6" parentvariable="s6h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="umr_0193.wb.eng_0002.8" variable="s8i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.22" variable="s22i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.39" variable="s39p2" concept="person" />
        <mention id="umr_0193.wb.eng_0002.50" variable="s50p" concept="person" />
        <mention id="umr_0193.wb.eng_0002.64" variable="s64p" concept="person" />
        <mention id="umr_0193.wb.eng_0002.85" variable="s85i" concept="i" />
        <implicitrole id="umr_0193.wb.eng_0002.85" parentvariable="s85s" parentconcept="say-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.87" variable="s87i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.88" variable="s88i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.91" variable="s91p2" concept="person" />
        <mention id="umr_0193.wb.eng_0002.105" variable="s105p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0193.wb.eng_0002.2" variable="s2m" concept="monetary-quantity" />
        <mention id="umr_0193.wb.eng_0002.3" variable="s3m2" concept="monetary-quantity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0193.wb.eng_0002.2" variable="s2s" concept="spend-01" />
        <mention id="umr_0193.wb.eng_0002.4" variable="s4i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0193.wb.eng_0002.5" variable="s5p" concept="price-01" />
        <mention id="umr_0193.wb.eng_0002.7" variable="s7p" concept="price-01" />
        <mention id="umr_0193.wb.eng_0002.18" variable="s18t" concept="thing" />
        <mention id="umr_0193.wb.eng_0002.30" variable="s30t4" concept="thing" />
        <mention id="umr_0193.wb.eng_0002.37" variable="s37t" concept="thing" />
        <mention id="umr_0193.wb.eng_0002.78" variable="s78t" concept="thing" />
        <mention id="umr_0193.wb.eng_0002.121" variable="s121t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0193.wb.eng_0002.5" variable="s5g2" concept="gas" />
        <mention id="umr_0193.wb.eng_0002.7" variable="s7g" concept="gas" />
        <implicitrole id="umr_0193.wb.eng_0002.15" parentvariable="s15p2" parentconcept="price-01" argument="ARG1" />
        <mention id="umr_0193.wb.eng_0002.18" variable="s18g" concept="gas" />
        <mention id="umr_0193.wb.eng_0002.30" variable="s30g" concept="gasoline" />
        <mention id="umr_0193.wb.eng_0002.33" variable="s33g2" concept="gasoline" />
        <mention id="umr_0193.wb.eng_0002.37" variable="s37g" concept="gasoline" />
        <mention id="umr_0193.wb.eng_0002.78" variable="s78g" concept="gas" />
        <implicitrole id="umr_0193.wb.eng_0002.96" parentvariable="s96p4" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="umr_0193.wb.eng_0002.98" parentvariable="s98p" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="umr_0193.wb.eng_0002.101" parentvariable="s101p4" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="umr_0193.wb.eng_0002.115" parentvariable="s115p2" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="umr_0193.wb.eng_0002.118" parentvariable="s118p" parentconcept="price-01" argument="ARG1" />
        <mention id="umr_0193.wb.eng_0002.121" variable="s121g" concept="gas" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0193.wb.eng_0002.7" variable="s7h" concept="hysteria" />
        <mention id="umr_0193.wb.eng_0002.102" variable="s102h3" concept="hysteria" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0193.wb.eng_0002.8" variable="s8n2" concept="nation" />
        <mention id="umr_0193.wb.eng_0002.18" variable="s18c" concept="country" />
        <mention id="umr_0193.wb.eng_0002.29" variable="s29c" concept="country" />
        <mention id="umr_0193.wb.eng_0002.35" variable="s35n3" concept="nation" />
        <mention id="umr_0193.wb.eng_0002.131" variable="s131c2" concept="country" />
        <implicitrole id="umr_0193.wb.eng_0002.131" parentvariable="s131d2" parentconcept="divorce-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0193.wb.eng_0002.9" variable="s9c2" concept="company" />
        <implicitrole id="umr_0193.wb.eng_0002.9" parentvariable="s9t" parentconcept="tax-01" argument="ARG2" />
        <mention id="umr_0193.wb.eng_0002.24" variable="s24c" concept="company" />
        <mention id="umr_0193.wb.eng_0002.92" variable="s92c" concept="company" />
        <mention id="umr_0193.wb.eng_0002.96" variable="s96c" concept="company" />
        <mention id="umr_0193.wb.eng_0002.97" variable="s97t" concept="they" />
        <mention id="umr_0193.wb.eng_0002.119" variable="s119c2" concept="company" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0193.wb.eng_0002.9" variable="s9p2" concept="profit-01" />
        <mention id="umr_0193.wb.eng_0002.11" variable="s11p2" concept="profit-01" />
        <mention id="umr_0193.wb.eng_0002.12" variable="s12p" concept="profit-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0193.wb.eng_0002.10" variable="s10c4" concept="company" />
        <mention id="umr_0193.wb.eng_0002.10" variable="s10c3" concept="company" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0193.wb.eng_0002.10" variable="s10w" concept="world" />
        <mention id="umr_0193.wb.eng_0002.22" variable="s22w" concept="world" />
        <mention id="umr_0193.wb.eng_0002.23" variable="s23w" concept="world" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0193.wb.eng_0002.11" variable="s11p" concept="person" />
        <implicitrole id="umr_0193.wb.eng_0002.12" parentvariable="s12b" parentconcept="bother-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0193.wb.eng_0002.11" variable="s11i2" concept="invest-01" />
        <implicitrole id="umr_0193.wb.eng_0002.12" parentvariable="s12b" parentconcept="bother-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0193.wb.eng_0002.13" variable="s13s4" concept="state" />
        <implicitrole id="umr_0193.wb.eng_0002.14" parentvariable="s14h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="umr_0193.wb.eng_0002.15" parentvariable="s15h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0193.wb.eng_0002.18" variable="s18s" concept="state" />
        <mention id="umr_0193.wb.eng_0002.19" variable="s19s3" concept="state" />
        <implicitrole id="umr_0193.wb.eng_0002.19" parentvariable="s19h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0193.wb.eng_0002.31" variable="s31s" concept="state" />
        <mention id="umr_0193.wb.eng_0002.33" variable="s33s2" concept="state" />
        <mention id="umr_0193.wb.eng_0002.34" variable="s34s2" concept="state" />
        <mention id="umr_0193.wb.eng_0002.35" variable="s35s" concept="state" />
        <mention id="umr_0193.wb.eng_0002.38" variable="s38s2" concept="state" />
        <implicitrole id="umr_0193.wb.eng_0002.38" parentvariable="s38h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0193.wb.eng_0002.40" variable="s40s" concept="state" />
        <mention id="umr_0193.wb.eng_0002.42" variable="s42s" concept="state" />
        <mention id="umr_0193.wb.eng_0002.43" variable="s43h" concept="here" />
        <mention id="umr_0193.wb.eng_0002.46" variable="s46s" concept="state" />
        <mention id="umr_0193.wb.eng_0002.97" variable="s97s" concept="state" />
        <mention id="umr_0193.wb.eng_0002.117" variable="s117c" concept="country-partition" />
        <mention id="umr_0193.wb.eng_0002.118" variable="s118s6" concept="state" />
        <implicitrole id="umr_0193.wb.eng_0002.147" parentvariable="s147h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0193.wb.eng_0002.14" variable="s14p3" concept="person" />
        <mention id="umr_0193.wb.eng_0002.15" variable="s15p" concept="person" />
        <mention id="umr_0193.wb.eng_0002.16" variable="s16h" concept="he" />
        <mention id="umr_0193.wb.eng_0002.19" variable="s19p" concept="person" />
        <mention id="umr_0193.wb.eng_0002.21" variable="s21h" concept="he" />
        <implicitrole id="umr_0193.wb.eng_0002.21" parentvariable="s21r2" parentconcept="raise-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.38" variable="s38p" concept="person" />
        <implicitrole id="umr_0193.wb.eng_0002.38" parentvariable="s38t" parentconcept="talk-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.147" variable="s147p" concept="person" />
        <implicitrole id="umr_0193.wb.eng_0002.151" parentvariable="s151s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0193.wb.eng_0002.15" variable="s15n2" concept="nothing" />
        <mention id="umr_0193.wb.eng_0002.16" variable="s16t" concept="thing" />
        <mention id="umr_0193.wb.eng_0002.17" variable="s17n" concept="nothing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0193.wb.eng_0002.18" variable="s18p" concept="person" />
        <mention id="umr_0193.wb.eng_0002.35" variable="s35p" concept="person" />
        <mention id="umr_0193.wb.eng_0002.35" variable="s35w" concept="we" />
        <mention id="umr_0193.wb.eng_0002.38" variable="s38p2" concept="person" />
        <mention id="umr_0193.wb.eng_0002.42" variable="s42w2" concept="we" />
        <mention id="umr_0193.wb.eng_0002.43" variable="s43w" concept="we" />
        <mention id="umr_0193.wb.eng_0002.96" variable="s96w" concept="we" />
        <mention id="umr_0193.wb.eng_0002.97" variable="s97w" concept="we" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0193.wb.eng_0002.18" variable="s18p2" concept="person" />
        <mention id="umr_0193.wb.eng_0002.29" variable="s29p2" concept="public" />
        <mention id="umr_0193.wb.eng_0002.30" variable="s30t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0193.wb.eng_0002.22" variable="s22m" concept="move-01" />
        <mention id="umr_0193.wb.eng_0002.23" variable="s23s" concept="shift-01" />
        <mention id="umr_0193.wb.eng_0002.24" variable="s24t" concept="this" />
        <mention id="umr_0193.wb.eng_0002.25" variable="s25t" concept="this" />
        <mention id="umr_0193.wb.eng_0002.26" variable="s26t" concept="this" />
        <mention id="umr_0193.wb.eng_0002.27" variable="s27i" concept="it" />
        <mention id="umr_0193.wb.eng_0002.28" variable="s28i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="umr_0193.wb.eng_0002.30" variable="s30p2" concept="politician" />
        <implicitrole id="umr_0193.wb.eng_0002.30" parentvariable="s30g2" parentconcept="gain-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="umr_0193.wb.eng_0002.31" variable="s31g" concept="government-organization" />
        <mention id="umr_0193.wb.eng_0002.60" variable="s60g2" concept="government-organization" />
        <mention id="umr_0193.wb.eng_0002.61" variable="s61g2" concept="government-organization" />
        <mention id="umr_0193.wb.eng_0002.95" variable="s95g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="umr_0193.wb.eng_0002.31" variable="s31e" concept="examine-01" />
        <mention id="umr_0193.wb.eng_0002.32" variable="s32t" concept="that" />
        <mention id="umr_0193.wb.eng_0002.32" variable="s32i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <implicitrole id="umr_0193.wb.eng_0002.39" parentvariable="s39s" parentconcept="say-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.85" variable="s85p2" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="umr_0193.wb.eng_0002.39" variable="s39c" concept="capitalism" />
        <mention id="umr_0193.wb.eng_0002.40" variable="s40c" concept="capitalism" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="umr_0193.wb.eng_0002.41" variable="s41f" concept="future" />
        <mention id="umr_0193.wb.eng_0002.42" variable="s42f" concept="future" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="umr_0193.wb.eng_0002.43" variable="s43f" concept="fuel" />
        <mention id="umr_0193.wb.eng_0002.44" variable="s44f" concept="fuel" />
        <mention id="umr_0193.wb.eng_0002.85" variable="s85f2" concept="fuel" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="umr_0193.wb.eng_0002.43" variable="s43a4" concept="and" />
        <mention id="umr_0193.wb.eng_0002.49" variable="s49a2" concept="and" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="umr_0193.wb.eng_0002.46" variable="s46t" concept="thing" />
        <mention id="umr_0193.wb.eng_0002.47" variable="s47t" concept="they" />
        <mention id="umr_0193.wb.eng_0002.48" variable="s48c" concept="company" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="umr_0193.wb.eng_0002.50" variable="s50f2" concept="family" />
        <implicitrole id="umr_0193.wb.eng_0002.53" parentvariable="s53v" parentconcept="vacation-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.54" variable="s54w" concept="we" />
        <mention id="umr_0193.wb.eng_0002.80" variable="s80f2" concept="family" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="umr_0193.wb.eng_0002.52" variable="s52i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.55" variable="s55i" concept="i" />
        <implicitrole id="umr_0193.wb.eng_0002.56" parentvariable="s56p" parentconcept="pay-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.58" variable="s58i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.59" variable="s59p2" concept="person" />
        <mention id="umr_0193.wb.eng_0002.62" variable="s62y" concept="you" />
        <mention id="umr_0193.wb.eng_0002.63" variable="s63y" concept="you" />
        <mention id="umr_0193.wb.eng_0002.76" variable="s76p2" concept="person" />
        <mention id="umr_0193.wb.eng_0002.79" variable="s79y" concept="you" />
        <implicitrole id="umr_0193.wb.eng_0002.79" parentvariable="s79s" parentconcept="support-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.80" variable="s80y" concept="you" />
        <mention id="umr_0193.wb.eng_0002.81" variable="s81y" concept="you" />
        <mention id="umr_0193.wb.eng_0002.82" variable="s82y" concept="you" />
        <mention id="umr_0193.wb.eng_0002.83" variable="s83y" concept="you" />
        <mention id="umr_0193.wb.eng_0002.84" variable="s84y" concept="you" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="umr_0193.wb.eng_0002.52" variable="s52p" concept="person" />
        <mention id="umr_0193.wb.eng_0002.83" variable="s83p3" concept="person" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="umr_0193.wb.eng_0002.55" variable="s55c" concept="car" />
        <mention id="umr_0193.wb.eng_0002.56" variable="s56i" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="umr_0193.wb.eng_0002.58" variable="s58f" concept="family" />
        <mention id="umr_0193.wb.eng_0002.78" variable="s78f" concept="family" />
      </identchain>
      <identchain relationid="rel-33">
        <implicitrole id="umr_0193.wb.eng_0002.59" parentvariable="s59a" parentconcept="ask-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.70" variable="s70p" concept="person" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="umr_0193.wb.eng_0002.59" variable="s59c" concept="couple" />
        <mention id="umr_0193.wb.eng_0002.71" variable="s71c" concept="couple" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="umr_0193.wb.eng_0002.64" variable="s64i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.69" variable="s69p" concept="person" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="umr_0193.wb.eng_0002.66" variable="s66a" concept="answer-01" />
        <mention id="umr_0193.wb.eng_0002.67" variable="s67t3" concept="that" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="umr_0193.wb.eng_0002.67" variable="s67p2" concept="person" />
        <mention id="umr_0193.wb.eng_0002.68" variable="s68p2" concept="person" />
        <mention id="umr_0193.wb.eng_0002.72" variable="s72p" concept="person" />
        <mention id="umr_0193.wb.eng_0002.73" variable="s73s" concept="she" />
        <mention id="umr_0193.wb.eng_0002.74" variable="s74s" concept="she" />
        <mention id="umr_0193.wb.eng_0002.75" variable="s75s" concept="she" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="umr_0193.wb.eng_0002.68" variable="s68c" concept="change-01" />
        <mention id="umr_0193.wb.eng_0002.75" variable="s75c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="umr_0193.wb.eng_0002.76" variable="s76t" concept="telecommute-00" />
        <mention id="umr_0193.wb.eng_0002.77" variable="s77t2" concept="that" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="umr_0193.wb.eng_0002.86" variable="s86e" concept="ethanol" />
        <mention id="umr_0193.wb.eng_0002.87" variable="s87e" concept="ethanol" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="umr_0193.wb.eng_0002.87" variable="s87g" concept="government-organization" />
        <implicitrole id="umr_0193.wb.eng_0002.88" parentvariable="s88s" parentconcept="subsidize-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="umr_0193.wb.eng_0002.88" variable="s88e" concept="enterprise" />
        <mention id="umr_0193.wb.eng_0002.89" variable="s89t2" concept="they" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="umr_0193.wb.eng_0002.91" variable="s91i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.96" variable="s96p2" concept="person" />
        <mention id="umr_0193.wb.eng_0002.117" variable="s117p" concept="i" />
        <implicitrole id="umr_0193.wb.eng_0002.161" parentvariable="s161s" parentconcept="say-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.162" variable="s162i" concept="i" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="umr_0193.wb.eng_0002.92" variable="s92p2" concept="price-01" />
        <mention id="umr_0193.wb.eng_0002.94" variable="s94p" concept="price-01" />
        <mention id="umr_0193.wb.eng_0002.95" variable="s95p" concept="price-01" />
        <mention id="umr_0193.wb.eng_0002.96" variable="s96p" concept="price-01" />
        <mention id="umr_0193.wb.eng_0002.109" variable="s109p" concept="price-01" />
        <mention id="umr_0193.wb.eng_0002.112" variable="s112p" concept="price-01" />
        <mention id="umr_0193.wb.eng_0002.119" variable="s119p2" concept="price-01" />
        <mention id="umr_0193.wb.eng_0002.162" variable="s162p" concept="price-01" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="umr_0193.wb.eng_0002.92" variable="s92p" concept="person" />
        <implicitrole id="umr_0193.wb.eng_0002.93" parentvariable="s93d" parentconcept="disagree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="umr_0193.wb.eng_0002.92" variable="s92c2" concept="consistent-01" />
        <implicitrole id="umr_0193.wb.eng_0002.93" parentvariable="s93d" parentconcept="disagree-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="umr_0193.wb.eng_0002.94" variable="s94c" concept="constitute-01" />
        <mention id="umr_0193.wb.eng_0002.95" variable="s95s" concept="so" />
      </identchain>
      <identchain relationid="rel-48">
        <implicitrole id="umr_0193.wb.eng_0002.96" parentvariable="s96s" parentconcept="say-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.99" variable="s99i2" concept="i" />
        <mention id="umr_0193.wb.eng_0002.105" variable="s105i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.106" variable="s106i" concept="i" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="umr_0193.wb.eng_0002.99" variable="s99g2" concept="government-organization" />
        <mention id="umr_0193.wb.eng_0002.100" variable="s100t2" concept="they" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="umr_0193.wb.eng_0002.100" variable="s100r" concept="rate-entity-91" />
        <mention id="umr_0193.wb.eng_0002.101" variable="s101i" concept="it" />
        <mention id="umr_0193.wb.eng_0002.102" variable="s102e" concept="it" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="umr_0193.wb.eng_0002.103" variable="s103a" concept="and" />
        <mention id="umr_0193.wb.eng_0002.104" variable="s104t" concept="that" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="umr_0193.wb.eng_0002.114" variable="s114c5" concept="city" />
        <mention id="umr_0193.wb.eng_0002.115" variable="s115c2" concept="city" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="umr_0193.wb.eng_0002.117" variable="s117c2" concept="country-partition" />
        <mention id="umr_0193.wb.eng_0002.118" variable="s118s4" concept="state" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="umr_0193.wb.eng_0002.117" variable="s117c3" concept="country-partition" />
        <mention id="umr_0193.wb.eng_0002.118" variable="s118s7" concept="state" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="umr_0193.wb.eng_0002.117" variable="s117c4" concept="country-partition" />
        <mention id="umr_0193.wb.eng_0002.118" variable="s118s3" concept="state" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="umr_0193.wb.eng_0002.120" variable="s120i" concept="i" />
        <implicitrole id="umr_0193.wb.eng_0002.120" parentvariable="s120h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="umr_0193.wb.eng_0002.127" variable="s127p2" concept="i" />
        <mention id="umr_0193.wb.eng_0002.128" variable="s128i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.130" variable="s130i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.131" variable="s131i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.132" variable="s132i" concept="i" />
        <implicitrole id="umr_0193.wb.eng_0002.132" parentvariable="s132s" parentconcept="sorry-01" argument="ARG1" />
        <mention id="umr_0193.wb.eng_0002.134" variable="s134i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.135" variable="s135i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.136" variable="s136i" concept="i" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="umr_0193.wb.eng_0002.120" variable="s120p" concept="person" />
        <mention id="umr_0193.wb.eng_0002.121" variable="s121h" concept="he" />
        <implicitrole id="umr_0193.wb.eng_0002.123" parentvariable="s123c" parentconcept="cost-01" argument="ARG3" />
        <mention id="umr_0193.wb.eng_0002.124" variable="s124h" concept="he" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="umr_0193.wb.eng_0002.123" variable="s123c" concept="cost-01" />
        <implicitrole id="umr_0193.wb.eng_0002.124" parentvariable="s124c6" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="umr_0193.wb.eng_0002.128" variable="s128c" concept="crisis" />
        <mention id="umr_0193.wb.eng_0002.129" variable="s129t" concept="then" />
      </identchain>
      <identchain relationid="rel-60">
        <mention id="umr_0193.wb.eng_0002.131" variable="s131a3" concept="automobile" />
        <implicitrole id="umr_0193.wb.eng_0002.131" parentvariable="s131d2" parentconcept="divorce-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-61">
        <mention id="umr_0193.wb.eng_0002.136" variable="s136p2" concept="person" />
        <mention id="umr_0193.wb.eng_0002.137" variable="s137h" concept="he" />
        <mention id="umr_0193.wb.eng_0002.138" variable="s138i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.140" variable="s140i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.141" variable="s141i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.145" variable="s145i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.146" variable="s146i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.147" variable="s147i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.148" variable="s148i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.149" variable="s149i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.150" variable="s150i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.152" variable="s152i" concept="i" />
        <implicitrole id="umr_0193.wb.eng_0002.152" parentvariable="s152p" parentconcept="pay-01" argument="ARG0" />
        <implicitrole id="umr_0193.wb.eng_0002.152" parentvariable="s152p2" parentconcept="pay-01" argument="ARG0" />
        <mention id="umr_0193.wb.eng_0002.154" variable="s154i" concept="i" />
        <mention id="umr_0193.wb.eng_0002.161" variable="s161p2" concept="person" />
      </identchain>
      <identchain relationid="rel-62">
        <mention id="umr_0193.wb.eng_0002.136" variable="s136h" concept="hybrid" />
        <implicitrole id="umr_0193.wb.eng_0002.136" parentvariable="s136g" parentconcept="get-02" argument="ARG1" />
        <mention id="umr_0193.wb.eng_0002.142" variable="s142h" concept="hybrid" />
        <implicitrole id="umr_0193.wb.eng_0002.143" parentvariable="s143c" parentconcept="cheap-02" argument="ARG1" />
        <implicitrole id="umr_0193.wb.eng_0002.143" parentvariable="s143r" parentconcept="rely-01" argument="ARG1" />
        <implicitrole id="umr_0193.wb.eng_0002.144" parentvariable="s144d" parentconcept="drive-01" argument="ARG1" />
        <mention id="umr_0193.wb.eng_0002.145" variable="s145i2" concept="it" />
      </identchain>
      <identchain relationid="rel-63">
        <mention id="umr_0193.wb.eng_0002.137" variable="s137t" concept="truck" />
        <mention id="umr_0193.wb.eng_0002.140" variable="s140t" concept="truck" />
        <mention id="umr_0193.wb.eng_0002.141" variable="s141i2" concept="it" />
      </identchain>
      <identchain relationid="rel-64">
        <mention id="umr_0193.wb.eng_0002.137" variable="s137c" concept="choose-01" />
        <mention id="umr_0193.wb.eng_0002.139" variable="s139c" concept="choose-01" />
      </identchain>
      <identchain relationid="rel-65">
        <mention id="umr_0193.wb.eng_0002.137" variable="s137k" concept="keep-01" />
        <mention id="umr_0193.wb.eng_0002.138" variable="s138t" concept="that" />
      </identchain>
      <identchain relationid="rel-66">
        <mention id="umr_0193.wb.eng_0002.137" variable="s137s" concept="say-01" />
        <mention id="umr_0193.wb.eng_0002.138" variable="s138s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-67">
        <mention id="umr_0193.wb.eng_0002.145" variable="s145p2" concept="person" />
        <implicitrole id="umr_0193.wb.eng_0002.145" parentvariable="s145s2" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-68">
        <mention id="umr_0193.wb.eng_0002.146" variable="s146a" concept="and" />
        <mention id="umr_0193.wb.eng_0002.146" variable="s146t" concept="that" />
      </identchain>
      <identchain relationid="rel-69">
        <mention id="umr_0193.wb.eng_0002.149" variable="s149p3" concept="plan-01" />
        <mention id="umr_0193.wb.eng_0002.153" variable="s153t" concept="this" />
      </identchain>
      <identchain relationid="rel-70">
        <mention id="umr_0193.wb.eng_0002.150" variable="s150p" concept="person" />
        <mention id="umr_0193.wb.eng_0002.151" variable="s151y" concept="you" />
      </identchain>
      <identchain relationid="rel-71">
        <mention id="umr_0193.wb.eng_0002.158" variable="s158h" concept="home" />
        <implicitrole id="umr_0193.wb.eng_0002.159" parentvariable="s159p" parentconcept="price-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
